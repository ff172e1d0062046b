-- The chats that each browser has asked in. A chat's name goes into links, so it no longer holds the browser's own.
CREATE TABLE chats (visitor TEXT NOT NULL, conversation TEXT NOT NULL, PRIMARY KEY (visitor, conversation)) WITHOUT ROWID;
CREATE TEMP TABLE renamed AS
SELECT conversation AS old, lower(hex(randomblob(16))) AS new
FROM (SELECT DISTINCT conversation FROM turns WHERE substr(conversation, 33) GLOB '-[1-9]*');
INSERT INTO chats SELECT substr(old, 1, 32), new FROM renamed;
UPDATE turns SET conversation = new FROM renamed WHERE conversation = old;
DROP TABLE renamed;
DELETE FROM settings WHERE name GLOB 'visitor *';

-- The reviews behind a count that somebody opened, so that its link keeps working. `reviews` is a JSON list of keys.
CREATE TABLE review_sets (key INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE, reviews TEXT NOT NULL);

-- An Undo button names its edit, so no id may be given twice. `at` is null for edits made before this.
ALTER TABLE topic_edits RENAME TO old_topic_edits;
CREATE TABLE topic_edits (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    description TEXT NOT NULL,
    before TEXT NOT NULL,
    at INTEGER
);
INSERT INTO topic_edits (id, description, before) SELECT id, description, before FROM old_topic_edits;
DROP TABLE old_topic_edits;
