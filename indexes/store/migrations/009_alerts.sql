-- One row an incident. `first` and `last` are days; `about`, `reviews` and `finding` are JSON.
-- `newest_key` is the newest review's when it was raised, and `due` says that the webhook has not taken it yet.
CREATE TABLE alerts (
    key INTEGER PRIMARY KEY AUTOINCREMENT,
    app TEXT NOT NULL REFERENCES apps ON DELETE CASCADE,
    kind TEXT NOT NULL,
    first TEXT NOT NULL,
    last TEXT NOT NULL,
    newest_key INTEGER NOT NULL,
    about TEXT NOT NULL,
    reviews TEXT NOT NULL,
    finding TEXT NOT NULL,
    due INTEGER NOT NULL
);

-- The day of the newest review when an app was first watched, and when it last was.
CREATE TABLE watched_apps (
    app TEXT PRIMARY KEY REFERENCES apps ON DELETE CASCADE,
    first TEXT NOT NULL,
    last TEXT NOT NULL
) WITHOUT ROWID;
