-- What each import brought, as it was read. `reviews` is what these rows come to, once those that are one review
-- are merged. `at` is null for reviews that no user's import brought, which are neither listed nor taken back.
CREATE TABLE imports (
    key INTEGER PRIMARY KEY AUTOINCREMENT,
    at INTEGER,
    added INTEGER NOT NULL DEFAULT 0,
    updated INTEGER NOT NULL DEFAULT 0
);

-- `digest` is that of the file's bytes, and null for a fetch. A file that is imported again `replaces` its first
-- import and takes its place in the order; only the latest counts.
CREATE TABLE import_sources (
    key INTEGER PRIMARY KEY AUTOINCREMENT,
    import INTEGER NOT NULL REFERENCES imports ON DELETE CASCADE,
    name TEXT NOT NULL,
    digest TEXT,
    replaces INTEGER
);
CREATE VIEW current_sources AS
SELECT max(key) AS key, import, name, digest, coalesce(replaces, key) AS place FROM import_sources GROUP BY place;

-- One app's rows in one sheet of a source, as a JSON list of keys: exports that overlap share their rows.
CREATE TABLE import_batches (
    key INTEGER PRIMARY KEY,
    source INTEGER NOT NULL REFERENCES import_sources ON DELETE CASCADE,
    app TEXT NOT NULL,
    rows TEXT NOT NULL
);
CREATE INDEX import_batches_by_source ON import_batches (source);

-- A field of `Review` has a column here and in `reviews`. `id` is empty where the source gave none.
CREATE TABLE imported_rows (
    key INTEGER PRIMARY KEY,
    app TEXT NOT NULL,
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
    reply TEXT
);
CREATE INDEX imported_rows_by_app ON imported_rows (app);

-- The apps that an import touched, as they were, and the category that it set.
CREATE TABLE apps_before_import (
    import INTEGER NOT NULL REFERENCES imports ON DELETE CASCADE,
    app TEXT NOT NULL,
    name TEXT NOT NULL,
    category TEXT,
    category_inferred INTEGER NOT NULL,
    own INTEGER NOT NULL,
    new_category TEXT,
    PRIMARY KEY (import, app)
) WITHOUT ROWID;

INSERT INTO imported_rows SELECT * FROM reviews;
INSERT INTO imports (key) SELECT 1 FROM apps LIMIT 1;
INSERT INTO import_sources (key, import, name) SELECT 1, key, '' FROM imports;
INSERT INTO import_batches (source, app, rows)
SELECT 1, app, json_group_array(key) FROM (SELECT key, app FROM reviews ORDER BY app, key) GROUP BY app ORDER BY min(key);

-- The apps that an answer drew on. One saved earlier drew on those that it names, or on all unless it names any.
CREATE TABLE turn_apps (
    app TEXT NOT NULL REFERENCES apps ON DELETE CASCADE,
    turn INTEGER NOT NULL REFERENCES turns ON DELETE CASCADE,
    PRIMARY KEY (turn, app)
) WITHOUT ROWID;
INSERT INTO turn_apps
SELECT a.app, t.key FROM turns t, apps a
WHERE instr(t.answer, a.name) OR instr(t.answer, a.app) OR NOT instr(t.answer, '"apps":["')
   OR a.app IN (SELECT r.app FROM json_each(t.answer, '$.findings') f, json_each(f.value, '$.review_keys') k
                JOIN reviews r ON r.key = k.value);

-- A later turn's focus may still list the topics of the answer that goes.
DROP TRIGGER app_removed_forgets_answers;
CREATE TRIGGER app_removed_forgets_answers BEFORE DELETE ON apps BEGIN
    UPDATE turns SET focus = '{}' WHERE conversation IN (
        SELECT conversation FROM turns JOIN turn_apps ON turn = key WHERE app = old.app
    );
    DELETE FROM turns WHERE key IN (SELECT turn FROM turn_apps WHERE app = old.app);
END;
