drills: true
examples: |
  how many (reviews|ratings|) (are there|do we have|did we get|came in|were posted|were left|in total|does it have|have we had|)
  how many (reviews|people|users|customers|complaints|of them|players) (mention|talk about|complain about|are about|report|reported|ask for|want|bring up|cite) {s}
  how many (people|users|customers|reviewers|folks) (say |said |report that |){e}
  how many {s} (complaints|reviews|reports|mentions|requests)
  how (often|frequently) (is|does|do|are) {s} (mentioned|come up|get reported)
  how (often|frequently) do (people|users|reviews) (mention|complain about|report) {s}
  how (common|frequent) (is|are) {s} (complaints|)
  (count|tally|total|number of|volume of|count the) (reviews|ratings|complaints|mentions) (about {s}|mentioning {s}|)
  (review count|total reviews|count|total|review volume|how many)
  what (percent|percentage|share|fraction|proportion|%) of (reviews|users|them|ratings) (mention {s}|are about {s}|complain about {s}|are|)
  (what's|what is|what was|give me|tell me) (the|our|its) (average|mean|overall|current|typical) (rating|score|stars|star rating)
  (average|mean|median) (rating|stars|score|star rating|review score)
  (what's|what is|what was) (the|our) (rating|score|star rating)
  how (is it|are we|well is it|highly is it) rated
  how many stars (do we|does it|did it) (get|have|average) (on average|)
  (average rating|mean score|what's the average rating) (of|for|among) (reviews|people) (about|mentioning|that mention) {s}
  (rating|star|score|ratings) (distribution|breakdown|split|histogram|spread)
  (distribution|breakdown|split) of (ratings|stars|scores|reviews)
  (break|split|group|slice) (it|that|them|those|reviews|the reviews) (down |)by (version|country|language|device|store|app|rating|month|os|stars|platform)
  (reviews|counts|count|average rating|number of reviews|{s}|{s} complaints) (by|per|for each) (version|country|language|device|store|app|month|os)
  (by|per) (version|country|language|device|store|app|rating|month|os|platform)
  (which|what) (devices|phones|models|countries|languages|os versions|stores|platforms) (are affected|are they on|are those from|have it|report {s}|do reviews come from|)
  (which|what) (versions|builds) (are affected|are they on|do they use|are those on|report it|have the most reviews|)
  (check|see|find out|tell me) (which|what) (versions|devices|builds|countries) (are affected|they are on|)
  are (they|those|the people complaining|the remaining complaints) (all|only|mostly|just) on (old|older|outdated) (versions|builds|releases)
  is (it|that|this) (only|just|limited to|specific to) (one device|some phones|one country|one version|certain models|)
  where (are|do) (the reviews|reviewers|our users|they) (from|come from)
  (did you|does that|do those) (count|include|cover) (the |)(reviews|ones|other languages|foreign reviews|translated ones)
  that (looks|sounds|feels) (low|high|too small|off), (is everything included|did you include all of them|are some left out)
  which (app|country|month|store|device|language) (has|had|gets|gives) the (most|fewest|highest|lowest|best|worst) (reviews|rating|average rating|stars)
  how many (of those|of them|is that|are there|people is that|reviews is that|for ITEM|mention ITEM)
  how many reviews (contain|have|include|use the word|say) (QUOTE|[error 503])
  (do you have|what's|give me) (a number|the count|a figure|the total|numbers) (for|on|of) {s}
  (quantify|put a number on|size up) {s}
  how many (people|users) (gave|left|rated) (us|it|)
  (check|see|look at|find|and|work out) (which|what) (versions|builds|app versions)
  (which|what) (versions|app versions) (do they affect|does it affect|are they in|does that happen on|is that on|are involved)
  (what's|what is) the (ratio|split|balance) of (positive to negative|good to bad|happy to unhappy) (reviews|)
  how many times (is|was|are) {s} (mentioned|reported|brought up)
  (reviews|complaints about {s}), how many
  (who|which|which one) (has|got|gets) (more|fewer|the most) reviews, SIDE or SIDE
  (average rating|mean score|how many reviews|number of reviews) (on|for|in) SIDE and SIDE
  (#|no.|number) of (reviews|people who {e})
  (what's|which is) the (lowest|highest|best|worst) rated (app|month|country|store)
  how many (reviews |)(still |)(have no reply|are waiting|are left)
  (do|is it|are there) (a lot of|many|only a few) (people|users|reviews) (that |)(mention|complain about) {s}
  (tell me|say|what is) the (quantity|amount|total number) of (reviews|reviews about {s})
  what (share|portion|percent) of (the |)reviews (talk about|bring up|discuss|involve) {s}
  (roughly |about |)how many (of them |riders |players |){e}
  how many (reviews|people) (actually|really) (say|mention|claim) (that|so|it)
  how many (reviews|people|users) (complain about|ask for|request|are unhappy with|criticise|hate) {s}
  how many (reviews|people|users) (love|praise|like|are happy with|speak well of) {s}
  how many (complaints|requests) (are there|do we have|) (about|for) {s}
  how many (reviews|people) (mention|complain about) (both {s} and {a}|{s} and also {a}|{s} but not {x}|{s} other than {x})
  (of those, how many|how many of them) (also |)(mention|complain about|) {a}
  how many reviews (don't mention|are not about) {x}
  how often do {s} and {a} come up together
  {s}, how many
  what (did|does) (it|VERSION|it VERSION) (average|score|get on average)
