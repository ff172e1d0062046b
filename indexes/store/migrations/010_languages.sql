-- A sentence in another language is read too, once the multilingual model is there. Until then it has no `kind`.
ALTER TABLE review_findings RENAME COLUMN english_sentences TO read_sentences;
ALTER TABLE review_findings RENAME COLUMN other_sentences TO unread_sentences;
CREATE INDEX foreign_sentences ON sentences (kind) WHERE language != 'en';

-- `searchable` is the text as the full-text index needs it, where that differs: in scripts whose words spaces don't part.
ALTER TABLE sentences ADD COLUMN searchable TEXT;
UPDATE sentences SET model = NULL WHERE kind IS NULL;

DROP TRIGGER sentence_added;
DROP TRIGGER sentence_removed;
DROP TABLE sentence_words;
CREATE VIEW searchable_sentences AS SELECT key, coalesce(searchable, text) AS text FROM sentences;
CREATE VIRTUAL TABLE sentence_words USING fts5(
    text, content = searchable_sentences, content_rowid = key, tokenize = 'porter unicode61 remove_diacritics 2'
);
INSERT INTO sentence_words (sentence_words) VALUES ('rebuild');

CREATE TRIGGER sentence_added AFTER INSERT ON sentences BEGIN
    INSERT INTO sentence_words (rowid, text) VALUES (new.key, coalesce(new.searchable, new.text));
END;
CREATE TRIGGER sentence_removed AFTER DELETE ON sentences BEGIN
    INSERT INTO sentence_words (sentence_words, rowid, text)
    VALUES ('delete', old.key, coalesce(old.searchable, old.text));
END;
CREATE TRIGGER sentence_respelt AFTER UPDATE OF searchable ON sentences BEGIN
    INSERT INTO sentence_words (sentence_words, rowid, text)
    VALUES ('delete', old.key, coalesce(old.searchable, old.text));
    INSERT INTO sentence_words (rowid, text) VALUES (new.key, coalesce(new.searchable, new.text));
END;
