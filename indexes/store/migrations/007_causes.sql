-- Topics belong to the whole workspace, have one name, and are known by their members rather than by a stored centre.
UPDATE topics SET name = request_name
WHERE request_name IS NOT NULL AND (SELECT avg(type = 'request') FROM remarks WHERE topic = topics.id) > 0.5;
ALTER TABLE topics DROP COLUMN request_name;
ALTER TABLE topics DROP COLUMN category;
ALTER TABLE topics DROP COLUMN centroid;

-- Each category had its own topics, and those of one name counted as one.
CREATE TEMP TABLE namesakes AS
SELECT id, min(id) OVER (PARTITION BY family, coalesce(label, name), hidden) AS first
FROM topics WHERE merged_into IS NULL;
UPDATE topics SET merged_into = first FROM namesakes
WHERE namesakes.id = coalesce(topics.merged_into, topics.id) AND first != namesakes.id;
DROP TABLE namesakes;

CREATE TABLE causes (id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT NOT NULL);
ALTER TABLE remarks ADD COLUMN cause INTEGER REFERENCES causes ON DELETE SET NULL;
CREATE INDEX remarks_by_cause ON remarks (cause);

-- Until its sentence is analysed again, a remark's gist stands in for its issue, and the three new flags are unraised.
ALTER TABLE remark_gists ADD COLUMN issue BLOB;
UPDATE remark_gists SET issue = gist;
UPDATE sentences SET scores = CAST(scores || x'00CD00CD00CD' AS BLOB) WHERE scores IS NOT NULL;
UPDATE review_findings SET scores = CAST(scores || x'00CD00CD00CD' AS BLOB);

-- Which topics a review's sentences were in, while they wait to be analysed again.
CREATE TABLE former_members (
    review INTEGER NOT NULL REFERENCES reviews ON DELETE CASCADE,
    position INTEGER NOT NULL,
    topic INTEGER NOT NULL REFERENCES topics ON DELETE CASCADE,
    PRIMARY KEY (review, position, topic)
) WITHOUT ROWID;

-- Reviews that the user said do or do not belong to a topic.
CREATE TABLE topic_examples (
    review INTEGER NOT NULL REFERENCES reviews ON DELETE CASCADE,
    topic INTEGER NOT NULL REFERENCES topics ON DELETE CASCADE,
    belongs INTEGER NOT NULL,
    PRIMARY KEY (review, topic)
) WITHOUT ROWID;

-- What follows from a topic's definition and examples: the sentences that it gains, and those that it loses.
ALTER TABLE defined_members RENAME TO taught_members;
ALTER TABLE taught_members ADD COLUMN belongs INTEGER NOT NULL DEFAULT 1;
ALTER TABLE taught_members ADD COLUMN remark INTEGER NOT NULL DEFAULT 0;
