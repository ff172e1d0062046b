requires: PASTED|QUOTE|paste
cue: PASTED
examples: |
  (analyse|analyze|classify|check|label|tag|parse|assess|look at|process) (this|this review|this text|the following|this comment|this sentence|this feedback) PASTED
  (analyse|analyze|classify|extract|tag) PASTED
  (what|which) (features|problems|problem features|concerns|issues) (are in|does it find in|do you see in|can you extract from) (this|this review|this text) PASTED
  (is|does) this (review |text |)(a privacy concern|raise a privacy issue|a bug or a request|count as a bug|spam|about privacy|a complaint) PASTED
  (run|try) the (extractor|concern filter|classifier|model|privacy filter) on (this |)PASTED
  (extract|pull out|find) the (problem features|problems|features|complaints) (from|in) (this |)PASTED
  (a user|a customer|someone) (wrote|sent|emailed|said) (this |)PASTED (what's the problem|what is it about|)
  what (is this person|is this user|are they) (complaining about|unhappy with|asking for) PASTED
  (here's a review|here is one|new review|got this from support) PASTED
  PASTED
  (can you|could you) (analyse|analyze|classify) (a review|some text) (if i paste it|that i paste|for me)
