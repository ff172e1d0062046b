ALTER TABLE reviews ADD COLUMN likes INTEGER;
ALTER TABLE imported_rows ADD COLUMN likes INTEGER;

-- What has been fetched of each `part`: an App Store country, or a Google Play language. Every review that `source`
-- had from `oldest` (null for its first) to `complete_to` is here; `complete_to` is null while there may be a gap.
CREATE TABLE fetched_parts (
    store TEXT NOT NULL,
    store_id TEXT NOT NULL,
    part TEXT NOT NULL,
    app TEXT NOT NULL REFERENCES apps ON DELETE CASCADE,
    first_fetched INTEGER NOT NULL,
    source TEXT,
    oldest INTEGER,
    complete_to INTEGER,
    PRIMARY KEY (store, store_id, part)
);

-- Earlier fetches left gaps unawares, and asked Google Play for English alone.
INSERT INTO fetched_parts (store, store_id, part, app, first_fetched)
SELECT store, store_id, value, app, coalesce(fetched_at, CAST(strftime('%s', 'now') AS INTEGER))
FROM tracked_apps, json_each(iif(
    store = 'google_play',
    '["en","es","pt","de","fr","it","nl","pl","ru","tr","ar","hi","id","vi","th","ja","ko","zh-CN","zh-TW"]',
    json_array(country)
));
DROP TABLE tracked_apps;
