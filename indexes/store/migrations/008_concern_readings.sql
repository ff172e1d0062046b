-- Reviews that a route of the screen nominates. `screen`, `nli` and `model` are log-odds, and `denied` is NLI's reading
-- that the `passage` says the opposite. Opinions of single sentences do not carry over, so every review is screened anew.
DROP TABLE concern_candidates;
CREATE TABLE concern_candidates (
    review INTEGER NOT NULL REFERENCES reviews ON DELETE CASCADE,
    concern TEXT NOT NULL,
    definition TEXT NOT NULL,
    sentence INTEGER NOT NULL REFERENCES sentences ON DELETE CASCADE,
    hypothesis TEXT NOT NULL,
    screen REAL NOT NULL,
    nli REAL,
    denied INTEGER NOT NULL DEFAULT 0,
    model REAL,
    passage TEXT NOT NULL,
    PRIMARY KEY (review, concern)
);
CREATE INDEX concern_candidates_by_sentence ON concern_candidates (sentence);
UPDATE settings SET value = '{}' WHERE name = 'concerns';

-- What the user said of a review. It outlasts the models' scores and the concern's wording.
CREATE TABLE concern_rulings (
    review INTEGER NOT NULL REFERENCES reviews ON DELETE CASCADE,
    concern TEXT NOT NULL,
    confirmed INTEGER NOT NULL,
    PRIMARY KEY (review, concern)
) WITHOUT ROWID;
