-- "Undo" in one of the page's chats takes back that chat's own edit. Null for an edit made anywhere else.
ALTER TABLE topic_edits ADD COLUMN conversation TEXT;
