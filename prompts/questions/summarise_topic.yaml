drills: true
without_subject: rank_frustrations
examples: |
  (summarise|summarize|sum up|recap|explain) (the |)(complaints|feedback|reviews|problems|issues|comments) (about|on|around|regarding|with) {s}
  (summarise|summarize|explain|describe|unpack) {s}
  (summarise|explain|describe) the {s} (problem|issue|complaints|topic|situation|thing|stuff)
  what (are|do) (people|users|customers|reviewers|players|reviews) (saying|say|think|feel|write) about {s}
  what do (people|users) think of {s}
  how do (people|users|customers|players) feel about {s}
  tell me (more |)about {s}
  tell me (more |)about the {s} (problem|issue|complaints|bug)
  what's (going on|up|wrong|happening|the problem|the story|the issue|the matter) with {s}
  (dig|drill|dive|look) (into|deeper into|down on) {s}
  (deep dive|more detail|details|overview|rundown|gist|summary|the lowdown|briefing) (on|of|about) {s}
  give me (a summary|an overview|the gist|a rundown) of {s}
  {s}
  {s} (complaints|problems|issues|feedback|summary)
  (complaints|problems|issues|feedback|frustrations) (about|with|around|regarding|related to) {s}
  what are the (main |top |)(complaints|problems|issues|gripes) (about|with|around|regarding) {s}
  why (are|do) (people|users) (upset|complaining|angry|mad|complain|unhappy) (about|with) {s}
  why do (people|users|players) (hate|dislike) {s}
  what (don't people like|do people hate|do users dislike|annoys people|do people like) about {s}
  how (bad|serious|big) (is|are) {s}
  how (bad|serious|big|widespread) is the {s} (problem|issue|bug)
  (is|are) {s} (a problem|an issue|a big deal|a common complaint)
  (do|does) (people|users|anyone) (like|enjoy|hate|mind) {s}
  (sentiment|opinion|reaction|verdict) (on|about|to|around) {s}
  how (is|was|are) {s} (received|going down|perceived)
  (help me understand|walk me through|brief me on|catch me up on|fill me in on) {s}
  what exactly (is the trouble|goes wrong|do they mean) with {s}
  (tell me more|more detail|go deeper|elaborate|expand) (about|on) (that|it|ITEM|this)
  (summarise|explain|open|dig into|what about|what's|describe) ITEM
  what's (ITEM|that) (about|all about)
  (summarise|explain|sum up) (that|it|those|them)
  (tell me more|go deeper|elaborate|more detail please|why is that|what do they say)
  (people|users) (say|are saying|claim) {e}, (what's that about|what is going on|explain)
  (does|do) (the app|it|the game|we) (have a problem with|suffer from|struggle with|have) {s}
  (are|is) (people|users|anyone) (having trouble|having problems|struggling|having issues|having a hard time) (with |){s}
  (does|do|is) {s} (work|working|work well|ok|any good|reliable|broken)
  (can|are) (users|people) (use|able to use|manage|find) {s} (easily|ok|)
  (do|would) (people|users) (want|need|care about|ask for) {s}
  why are (people|users) (asking for|demanding|talking about|mentioning) {s}
  who is (complaining about|affected by|unhappy with) {s}
  (is it true that|do people say|why do people say) {e}
  is (it|the app|the game) [(slow|too expensive|laggy|too hard|pay to win|full of ads|draining battery)]
  {s}, (what's the vibe|thoughts|what do we know|what's the word|how bad)
  (are|is) (people|users|anyone) (mad|angry|upset|unhappy|complaining) about ({s}|the [price increase]|the [fee rise])
  [(orders|drivers|payments|photos|alarms) (cancelling|failing|missing|disappearing|not working|too slow|keep resetting)]
  (what's|what is|what lies|what's actually) behind (the complaints about |){s}
  what (causes|are the causes of|is driving) (the complaints about |){s}
  (summarise|sum up) (what people say about|the requests for|the praise for) {s}
  (condense|distil|boil down|go over|run through) the {s} (complaints|reviews|feedback) (for me|)
  why do (people|users) (say|think) (it's|that) {s}
  (what is|what lies|what sits|what's) (behind|underneath|inside) (ITEM|ITEM|that|it|{s})
  (what is|what's) (causing|driving) (ITEM|that|it)
  (what are|show|list|give me) the (causes|root causes|sub-issues|reasons) (of|for|behind) (ITEM|that|{s})
  (break down|drill into|dig into|unpack) (ITEM|that) (by cause|into causes|)
