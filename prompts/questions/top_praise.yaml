lists: true
with_subject: summarise_topic
examples: |
  what do (people|users|customers|players|fans|they) (love|like|enjoy|praise|appreciate|rave about|value|adore) (most|the most|about it|)
  what are we (doing well|doing right|good at|getting right|praised for)
  (top|most common|main|biggest) (praise|compliments|positives|strengths|likes|selling points)
  (praise|positives|strengths|pros|compliments|kudos|highlights|the good stuff|upsides)
  what's (good|great|working|working well|going well|best) (about the app|about it|)
  (best|favourite|favorite|most loved|most praised|best liked|most popular) (features|parts|things|aspects)
  which (features|parts|things) (do people love|are loved|get praised|are favourites|make people happy)
  what (should|must) we (not change|never touch|leave alone|keep as it is|protect|not break)
  what do (users|fans) love (that we must keep|so we don't break it|that we should leave alone)
  (give me|tell me|any|i need) (some |the |)(good news|positive feedback|nice things|happy stuff)
  why do (people|users|fans) (love|like|recommend|stay with|keep using|stick with) (us|it|the app|the game|)
  what makes (people|users|customers) (happy|come back|smile|rate us highly)
  what are (happy|satisfied) (users|customers) (saying|happy about)
  what are (the|our) (strengths|strong points|best features|wins|positives)
  (positive|good) (themes|topics|points) (in the reviews|)
  what (nice|good|positive) things (do people say|are said|get mentioned)
  what could (marketing|we) (brag|boast) about
  cheer (me|the team) up
  what are (people|users) (happy|pleased|satisfied|delighted|thrilled) (with|about)
  top {n} things (people|users) (love|like|praise)
  (top|main) {n} things (people|users) (love|enjoy)
  (is there |)anything (people|users) (like|love|enjoy|are happy with)
  what (is it|are we) (nailing|getting right|doing best|best at)
  what (keeps|makes) (people|users|fans) (coming back|hooked|so devoted|stick around)
  what (wins|won) (people|users|customers) over
  what's (well liked|most appreciated|a hit with users|going down well|our secret sauce|resonating)
  what (earns|gets|wins) us (praise|compliments|good reviews|love)
  (what|which parts) would (people|users) (miss|riot over|be upset about|hate to lose) if we (removed|changed|took away) (it|them)
  (reasons|top reasons|main reasons) (people|users) (recommend|love|stay with|choose|praise) (it|us) (to friends|)
  what is (good|great|liked) (in|about) (this app|the application) according to (users|reviewers)
  what are the (nicest|kindest|warmest) things (people|users) (say|keep saying|write) (about us|)
