-- `answer` is what was shown, and `focus` what a follow-up may refer to. Both are JSON.
CREATE TABLE turns (
    key INTEGER PRIMARY KEY AUTOINCREMENT,
    conversation TEXT NOT NULL,
    answer TEXT NOT NULL,
    focus TEXT NOT NULL
);
CREATE INDEX turns_by_conversation ON turns (conversation);

-- Any answer may quote the app's reviews, or sum them up, without naming it.
CREATE TRIGGER app_removed_forgets_answers AFTER DELETE ON apps BEGIN
    DELETE FROM turns;
END;
