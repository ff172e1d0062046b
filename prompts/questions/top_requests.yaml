lists: true
with_subject: summarise_topic
examples: |
  (top|most requested|most wanted|popular|common|most asked for) (features|feature requests|requests|additions|improvements|suggestions)
  top {n} (feature requests|requests|suggestions|wishes|asks)
  (feature requests|requests|suggestions|feature ideas|wishes|user ideas|missing features)
  what (do|are) (users|people|customers|players) (want|asking for|requesting|wish for|begging for|suggest|demanding|hoping for)
  what (features|functionality|improvements|changes|options|content) (do|are|would) (people|users|they) (want|asking for|request|like to see|miss)
  what's missing (from the app|according to users|)
  what (should|could) we (add|build|build next|introduce|ship next)
  what would (people|users|players) like (us to add|to see|added|changed|next)
  (any|are there any|got any) (feature requests|suggestions|ideas from users|requests for new features)
  (list|rank|show me|summarise|collect) the (feature requests|suggestions|requests|wishes)
  what do (people|users) wish (it had|we had|the app could do|for)
  ideas for (the roadmap|new features|the backlog) from (reviews|users)
  which (new features|additions) (are in demand|have the most demand|get asked for most)
  what's (the most requested|the top requested|the most wanted) (feature|thing|change)
  what's on (the|users'|people's) wish list
  what do (they|people|users) want (added|brought back|us to build|improved)
  (unmet needs|feature gaps|user demands|enhancement requests)
  what (suggestions|recommendations|proposals) (do|have) (reviewers|users) (make|made|have)
  how (do users think we could|would users) improve (it|the app)
  what are the (top|main|most common) (requests|asks|suggestions|feature requests)
