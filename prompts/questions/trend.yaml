cue: timeline|time series|since when|over time
drills: true
examples: |
  (is|are) {s} (getting|growing) (worse|better|more common|rarer)
  (is|are) {s} (complaints |reports |)(increasing|decreasing|going up|going down|rising|falling|declining|improving|trending up|dying down|on the up)
  (is|has) (it|that|this|ITEM) (getting better|growing|gone down|improved|increasing|going away|gotten worse|new|recent|always been like this)
  (trend|timeline|history|trajectory|evolution) (of|for|in) {s}
  {s} (over time|trend|timeline|week by week|by week|by day|through the year)
  (show|chart|graph|plot|follow) (me |){s} (complaints |mentions |)(over time|by week|weekly|per day|across the months)
  how (has|have|did) {s} (complaints |)(changed|evolved|trended|developed|moved) (over time|)
  when did (the |){s} (problem |complaints |issue |thing |)(start|begin|first appear|show up|kick off|peak|spike|take off)
  when did (people|users) (start|begin|first start) (complaining about|reporting|mentioning|asking for) {s}
  when did (it|that|this|ITEM|those) (start|begin|first show up|peak)
  when was {s} first (mentioned|reported|seen)
  how long (has|have) {s} been (a problem|going on|an issue|around)
  (rating|ratings|average rating|score|stars|sentiment|review volume|satisfaction) (over time|trend|history|timeline|by week|per day)
  (how has|how did|how is) (the|our) (rating|score|average|sentiment) (changed|moved|evolved|trending|developed) (over time|)
  (is|are) (the|our) (rating|ratings|score|reviews|sentiment) (going up|going down|improving|getting worse|getting better|declining|stable|slipping) (or down|over time|)
  (chart|graph|plot|visualise|show) (the|our) (rating|ratings|stars|score) (over time|trend|history|by week|)
  are (things|we|people) (getting better|getting worse|improving|getting happier)
  (trend|trends over time|over time|what's the trend|show the trend|and over time|trend line)
  are (more|fewer) (people|users) (complaining about|mentioning|reporting) {s} (than before|now|lately)
  (has|have) {s} (complaints |)(gone up|gone down|gone away|dropped|increased|spiked|stopped|calmed down)
  (is|are) {s} still (a problem|happening|being reported|an issue)
  (was there|any) (a spike|a surge|an uptick|increase) in {s}
  (are there|do we get|am i seeing) (more|fewer) {s} (lately|recently|than usual|these days|than before)
  how (has it|have we|has the app) been (trending|doing over time|evolving)
  did (complaints about|reports of|mentions of) {s} (go up|go down|increase|drop|rise|spike)
  how did (the|our) (rating|ratings|score) (move|change|trend|develop)
  (which|what) (day|week) had the (most|fewest|worst) (reviews|complaints|ratings)
  track {s} over time
  (time series|curve|line chart|graph|timeline|monthly chart|weekly chart) of ({s}|{s} complaints|{s} issues|the rating)
  (draw|plot|sketch|chart) the (curve|line|graph|evolution) of (the rating|our score|{s})
  (since when|for how long|from when) (do|have|are) (people|users) (write|complain|been complaining|talking) about {s}
  how (far back|long ago) (do|did) (the |){s} (complaints|reports) (go|begin|date)
  (are|do) (people|users) (complaining|complain|talking) about {s} (more and more|less and less|more or less than before|more than they used to)
  (is|are) {s} (rising or flat|steady or growing|up or down|better or worse|levelling off|tapering off|fading|creeping up|back)
  (earliest|first) (mention|report|complaint|sign) (of|about) {s}
  (is|are) {s} (a new thing|new|an old problem|seasonal|a recent problem) (or has it always been there|)
  {s} (month by month|month over month|per week|day by day|by quarter|trending up or down)
  (which way|in what direction|where) (is|are) ({s}|the rating|our stars) (heading|moving|trending)
  when (was|were) {s} (at its worst|worst|at its peak|highest)
  (are|have) (complaints about|requests for|reviews about|mentions of) {s} (increasing|rising|growing|going down|getting worse|increased)
  (show|what's|what is|plot) the trend (of|for|in) (complaints about |){s}
  how (have|did) (complaints about|requests for) {s} (changed|change|develop) (over time|)
  when did (complaints about|requests for) {s} (start|begin|peak)
  (at what point|around when|in which week) did (the |){s} (complaints|reports) (start|pick up|explode)
