cue: ^(?:answer|reply to|respond to) (?:the|our|all|some|those|these|LIMIT|DATE|STARS)
drills: true
requires: repl\w+|respon\w+|answer\w*|back|apolog\w+|sorry|say to|thank|tell|post
examples: |
  (draft|write|suggest|prepare|compose|generate) (replies|responses|a reply|a response|answers|developer responses) (to|for) (the reviews|reviews|them|those|that one|ITEM|the latest reviews|{n} reviews|)
  (draft|write|suggest) (a reply|replies|a response|responses) (to|for) (reviews|people|complaints|someone complaining) about {s}
  (reply|respond|write back|get back) to (them|those|that review|the reviews|these people|unhappy users|ITEM|the {s} complaints|the worst reviews)
  (how|what) should (i|we) (reply|respond|say|answer) to (them|that|this review|these reviews|people who {e}|complaints about {s})
  (draft|write) (replies|responses), (no promises|keep it short|be polite|in the reviewer's language|without committing to a date|don't promise anything)
  (reply|response) (drafts|templates|suggestions) (for {s}|)
  (apologise|write an apology|say sorry) to (the|those) (users|reviewers|people) (who {e}|)
  (i need to|can you|could you help me) (reply to|respond to|answer) (some|the|our|these) (reviews|complaints)
  (post|send|publish) (a reply|replies|a response) (to them|to the store|to that review)
  thank (the|our) (happy users|reviewers|fans)
  (prepare|write|give me) something (i can|to) post (under|beneath|in answer to) (the latest reviews|these reviews|the complaints)
  answer (the|our) ({n} |)(newest|latest|worst|unanswered) (reviews|ones|)
  (knock out|put together|come up with) (polite|friendly|short) (answers|replies) to (some of |)(the|our) reviews
