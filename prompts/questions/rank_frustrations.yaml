lists: true
with_subject: summarise_topic
examples: |
  where are (users|people|customers|players) (most |getting |)(frustrated|unhappy|annoyed|struggling|stuck|hurting)
  what (frustrates|annoys|irritates|bothers|upsets|angers|disappoints|bugs) (users|people|our customers|players|them) (the most|most|)
  (top|biggest|main|worst|most common|leading|key|major) (complaints|frustrations|pain points|problems|issues|annoyances|grievances|criticisms)
  (top|biggest) {n} (complaints|issues|problems|pain points|frustrations|gripes)
  (complaints|frustrations|pain points|problems|issues|negatives|cons|downsides|weaknesses)
  (any|are there any) (complaints|problems|issues)
  what (are|were) (people|users|customers|reviewers|they) (complaining|mad|upset|angry|unhappy|whining|grumbling|ranting|annoyed|salty) about
  what do (people|users|customers|players|reviewers|they) (hate|dislike|complain about|not like|gripe about|criticise|struggle with) (most|the most|)
  what don't (people|users|they) like
  what (are|were) (the|our) (biggest|main|top|most frequent|usual|recurring) (complaints|problems|issues|pain points|headaches)
  what's (the|our) (number one|biggest|single biggest|most common|#1) (complaint|problem|issue|frustration)
  (rank|list|show me|give me|summarise|sum up|break down) the (complaints|frustrations|problems|pain points|issues|top complaints)
  (rank|sort|order) (issues|complaints|problems) by (volume|count|frequency|how often they come up)
  what's (wrong|bad|the matter) with (the app|it|our game|this thing|)
  why (are|do) (people|users|customers) (so unhappy|so angry|hate us|hate it|mad|upset|frustrated|annoyed)
  why (do|are) (people|users) (give|giving|leave|leaving) (us |)(low ratings|bad reviews|such poor scores|reviews|negative reviews)
  (reasons|main reasons|what are the reasons) (for|behind) the (bad reviews|low ratings|reviews|negative feedback)
  what's (behind|driving) the (negative reviews|bad reviews|reviews|low scores)
  what (sucks|stinks|is terrible|is worst) about (it|the app|the game|)
  what's (pissing|ticking|hacking) (people|users|everyone) off
  what (drives|is driving) (people|users|players) (crazy|nuts|mad|up the wall)
  where (does it hurt|are we failing|do we fall short|are we letting people down|is the friction|are the rough edges)
  (sore spots|sore points|trouble spots|weak spots|problem areas|friction points|sticking points)
  what are (the|our) (sore spots|weak points|weaknesses|problem areas|shortcomings|flaws)
  what (problems|issues|difficulties) (do|are) (users|people|customers) (have|having|face|facing|run into|reporting|mention)
  what do (the|) (reviews|reviewers|people|users) (say|talk about|mention most)
  what (keeps|stops|is keeping|holds) (people|users|reviewers) (back |)from giving (5|five|5 stars|full marks)
  what would it take for (people|reviewers|them) to give (5|five|the fifth star|5 stars)
  what do (reviewers|users|people) (want|need) before (they give|giving|they would rate it) (5|five|5 stars)
  (what are the|) (common|recurring|main) themes (in the negative reviews|in the complaints|)
  (tell me|give me|hit me with) the bad news
  i (want|need) to know what (is upsetting|is bothering|annoys) (our users|customers|people)
  (negative|critical|bad) feedback (themes|topics|overview)
  what (topics|things) come up (most|again and again|the most often)
  worst (things|parts|aspects) (about it|of the app|according to users)
  is (anyone|anybody) (unhappy|complaining|frustrated)
  what are the (least liked|most hated|most criticised) (things|aspects)
  (what's|whats) (everyone|everybody) (so mad|upset|complaining|moaning) about
  what (went|is going) wrong (for users|for customers|)
  what is the most (annoying|frustrating|painful) (thing|part)
  what's making (people|users|customers|everyone) (so |)(angry|unhappy|miserable|mad|cranky)
  (top|main) {n} things (people|users|customers) (hate|dislike|complain about|can't stand)
  what are (people|users|players) (sick of|tired of|fed up with|losing patience with|unhappy with)
  what gets on (people's|users'|their) nerves
  what (can't|cannot) (people|users) stand
  (where|what) (are|is) the (pain|complaints|problems|anger) (coming from|concentrated)
  what do (people|users|reviewers) (knock|dock|take off) (stars|points|a star) for
  why (is|are) (the|our) (rating|score|ratings|reviews) so (low|bad|poor)
  what would (make|get|push) (people|users|reviewers) (to |)(go|move|upgrade|bump it) (up |)to (5|five)
  (list|show|what are) the most (frequently|commonly|often) (reported|mentioned|raised) (problems|issues|complaints)
  (how many|what share of) (reviews|users) (have a complaint|complain|are complaining|have a problem)
  which (problems|issues|complaints) (affect|hit|touch) the most (users|people)
  (complaints|issues|problems) from (users|people|reviewers) who (gave|left|rated)
  (besides|apart from|other than) {x}, what (else |)(do people complain about|is wrong|annoys users)
  top complaints (excluding|except|ignoring|other than) {x}
  what's in the (reviews|complaints|bad reviews)
  which (issues|problems) (generate|cause|lead to|produce) the most (reviews|bad reviews|complaints)
  where (is it|are we|does it|do we) (falling short|missing the mark|going wrong|screwing up|messing up|blowing it|fumbling)
  what (has|gets|is getting|keeps) (people|users|players) (riled up|wound up|up in arms|so heated|seeing red|tearing their hair out)
  what (rubs|is rubbing) (people|users) the wrong way
  what (do we|does it) (get|catch|take) (flak|heat|grief|stick) for
  what (needs|could use) (work|improvement|improving)
  the {n} worst things about (using it|the app|the experience)
  what (are|is) the main (things|thing) (customers|users) are (unhappy|dissatisfied|disappointed) with
  what do (they|people|the reviewers) want (fixed|sorted out|gone)
  what (do|are) (people|users) (hold|holding) against (us|it)
  what do (people|users) wish (would go away|would stop|we would stop doing)
  where (are we|is it) (dropping|fumbling) the ball
  what's getting (people|users) (riled up|wound up|all worked up)
