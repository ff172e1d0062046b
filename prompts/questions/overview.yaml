combines: [count_reviews, rank_frustrations, top_praise]
with_subject: summarise_topic
examples: |
  what do (people|users|customers|reviewers|players) (think|think of it|think of us|think of the app|make of it|feel) (overall|in general|)
  (what's|what is|how is|how's) the (overall|general|user|customer) (sentiment|mood|opinion|feeling|vibe|consensus|reception|verdict)
  (overall|general) (sentiment|impression|picture|feedback|opinion)
  (are|how happy are|how satisfied are) (users|people|customers|our users|players) (happy|satisfied|overall|with us|happy with it)
  is (it|the app|the game) (any good|good|well liked|popular with reviewers|worth it|well received)
  do (people|users) like (it|us|the app|the game)
  how do (people|users|customers) feel (about us|about it|overall|)
  (how is it|how's it|how are we|how is the app) (doing|perceived|received|looking) (overall|in general|)
  (summarise|summarize|sum up|give me an overview of|analyse|tell me about) (the reviews|all the reviews|the feedback|the app|it all|user feedback|reviews|everything)
  (give me|what's) (the big picture|an overview|the overall picture|the good and the bad|the general idea)
  what (are|do) (people|users|reviewers|customers|the reviews) (saying|say) (about us|overall|in general|)
  (tell me|overview|sentiment|the good and the bad|what's the word)
