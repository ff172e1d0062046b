-- `revision` rises with every change that readers must see.
CREATE TABLE settings (name TEXT PRIMARY KEY, value) WITHOUT ROWID;
INSERT INTO settings VALUES ('revision', 0);

-- `app` is the name as imported and `name` the one shown. Apps that share a `name` are joined.
CREATE TABLE apps (
    app TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    category TEXT,
    category_inferred INTEGER NOT NULL DEFAULT 1,
    own INTEGER NOT NULL DEFAULT 0
);

CREATE TABLE tracked_apps (
    store TEXT NOT NULL,
    store_id TEXT NOT NULL,
    country TEXT NOT NULL,
    app TEXT NOT NULL REFERENCES apps ON DELETE CASCADE,
    fetched_at INTEGER,
    PRIMARY KEY (store, store_id, country)
);

-- Dates are seconds since 1970 in UTC.
CREATE TABLE reviews (
    key INTEGER PRIMARY KEY AUTOINCREMENT,
    app TEXT NOT NULL REFERENCES apps ON DELETE CASCADE,
    id TEXT NOT NULL,
    rating INTEGER,
    date INTEGER,
    version TEXT,
    store TEXT,
    country TEXT,
    language TEXT,
    device TEXT,
    os TEXT,
    url TEXT,
    title TEXT,
    text TEXT,
    reply TEXT,
    UNIQUE (app, id)
);

-- Each distinct sentence of a category is analysed once. `model` is null until then; `kind` stays null
-- for other languages. `scores` holds float16 log-odds and `vector` int8.
CREATE TABLE sentences (
    key INTEGER PRIMARY KEY AUTOINCREMENT,
    digest BLOB NOT NULL UNIQUE,
    category TEXT NOT NULL,
    model TEXT,
    language TEXT,
    kind TEXT,
    stance TEXT,
    sentiment INTEGER,
    features TEXT,
    scores BLOB,
    text TEXT NOT NULL,
    vector BLOB
);
CREATE INDEX sentences_by_model ON sentences (model);

CREATE VIRTUAL TABLE sentence_words USING fts5(
    text, content = sentences, content_rowid = key, tokenize = 'porter unicode61 remove_diacritics 2'
);
CREATE TRIGGER sentence_added AFTER INSERT ON sentences BEGIN
    INSERT INTO sentence_words (rowid, text) VALUES (new.key, new.text);
END;
CREATE TRIGGER sentence_removed AFTER DELETE ON sentences BEGIN
    INSERT INTO sentence_words (sentence_words, rowid, text) VALUES ('delete', old.key, old.text);
END;

-- The title's sentences come first.
CREATE TABLE review_sentences (
    review INTEGER NOT NULL REFERENCES reviews ON DELETE CASCADE,
    position INTEGER NOT NULL,
    sentence INTEGER NOT NULL REFERENCES sentences,
    PRIMARY KEY (review, position)
) WITHOUT ROWID;
CREATE INDEX reviews_by_sentence ON review_sentences (sentence);

-- A review's sentences, summed up. A review without a row here is waiting for analysis.
CREATE TABLE review_findings (
    review INTEGER PRIMARY KEY REFERENCES reviews ON DELETE CASCADE,
    language TEXT,
    english_sentences INTEGER NOT NULL,
    other_sentences INTEGER NOT NULL,
    vague_negative INTEGER NOT NULL,
    scores BLOB NOT NULL,
    spam_reason TEXT
);

-- Problems and requests about one thing share an 'issue' topic, which has a name for each use.
-- `label`, `merged_into`, `hidden` and `definition` are the user's edits.
CREATE TABLE topics (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    category TEXT,
    family TEXT NOT NULL CHECK (family IN ('issue', 'praise')),
    name TEXT NOT NULL,
    request_name TEXT,
    centroid BLOB,
    label TEXT,
    merged_into INTEGER REFERENCES topics ON DELETE SET NULL,
    hidden INTEGER NOT NULL DEFAULT 0,
    definition TEXT
);

CREATE TABLE topic_edits (id INTEGER PRIMARY KEY, description TEXT NOT NULL, before TEXT NOT NULL);

-- `closeness` is null until the remark has been offered to the topics.
CREATE TABLE remarks (
    key INTEGER PRIMARY KEY AUTOINCREMENT,
    sentence INTEGER NOT NULL REFERENCES sentences ON DELETE CASCADE,
    type TEXT NOT NULL,
    start INTEGER NOT NULL,
    end INTEGER NOT NULL,
    topic INTEGER REFERENCES topics ON DELETE SET NULL,
    closeness REAL
);
CREATE INDEX remarks_by_sentence ON remarks (sentence);
CREATE INDEX remarks_by_topic ON remarks (topic);
CREATE TABLE remark_gists (remark INTEGER PRIMARY KEY REFERENCES remarks ON DELETE CASCADE, gist BLOB NOT NULL);

-- The sentences that match a topic that the user defined.
CREATE TABLE defined_members (
    topic INTEGER NOT NULL REFERENCES topics ON DELETE CASCADE,
    sentence INTEGER NOT NULL REFERENCES sentences ON DELETE CASCADE,
    closeness REAL NOT NULL,
    PRIMARY KEY (sentence, topic)
) WITHOUT ROWID;
