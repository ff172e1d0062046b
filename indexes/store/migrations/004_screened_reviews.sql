-- The reviews that the concern screen has seen. One that is analysed again drops out, and is screened again.
CREATE TABLE screened_reviews (review INTEGER PRIMARY KEY REFERENCES review_findings ON DELETE CASCADE);
