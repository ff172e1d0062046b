-- Reviews that the screen flags or nearly flags. `nli` and `model` are second opinions, as log-odds, and
-- `definition` is the digest of the concern's file when they were asked for.
CREATE TABLE concern_candidates (
    review INTEGER NOT NULL REFERENCES reviews ON DELETE CASCADE,
    concern TEXT NOT NULL,
    definition TEXT NOT NULL,
    sentence INTEGER NOT NULL REFERENCES sentences ON DELETE CASCADE,
    hypothesis TEXT NOT NULL,
    screen REAL NOT NULL,
    nli REAL,
    model REAL,
    PRIMARY KEY (review, concern)
) WITHOUT ROWID;
CREATE INDEX concern_candidates_by_sentence ON concern_candidates (sentence);

-- What the published method found, where the user chose it. `model` is null unless NLI passed the review on.
CREATE TABLE published_verdicts (
    review INTEGER NOT NULL REFERENCES reviews ON DELETE CASCADE,
    concern TEXT NOT NULL,
    definition TEXT NOT NULL,
    sentence INTEGER REFERENCES sentences ON DELETE CASCADE,
    hypothesis TEXT NOT NULL,
    model REAL,
    PRIMARY KEY (review, concern)
) WITHOUT ROWID;
CREATE INDEX published_verdicts_by_sentence ON published_verdicts (sentence);
