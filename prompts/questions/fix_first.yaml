lists: true
examples: |
  what (should|do) (we|i) (fix|tackle|address|work on|prioritise|prioritize|focus on|solve) (first|next|now|)
  (which|what) (fix|fixes|issue|problem|change|bug) would (raise|lift|improve|boost|move|help) (the|our) (rating|score|stars) (most|the most|)
  how (do|can|could) we (raise|improve|boost|lift|increase|recover) (the|our) (rating|score|stars|average)
  what (is costing|costs|loses) us the most (stars|rating points)
  what (hurts|is hurting|drags down|damages|weighs on|is killing|affects) (the|our) (rating|score|average) (most|the most|)
  (biggest|best|highest) (bang for the buck|impact fixes|payoff|leverage|return on effort|quick wins|wins for the rating)
  (prioritise|prioritize|rank|order) (the |)(fixes|issues|backlog|problems|bugs) (by impact|by star impact|by effect on rating|for me|)
  (i have|we have|we've got|with) (one sprint|a week|{n} engineers|one developer|a small team|limited time), (what do we do|what matters most|where do we start|what should they work on)
  where (should|do) (we|i|the team) (start|focus|spend our time|put our effort|invest)
  (priorities|top priorities|priority list|fix list|what to fix|sprint priorities|star impact|rating impact)
  what (moves|would move|shifts) the (needle|rating|score|stars) (most|the most|)
  (what if|suppose|say) we (fixed|fix|solved|got rid of|removed) {s}
  how (much|many stars) would (the rating|our score|we) (rise|improve|gain|go up) if we (fixed|solved) {s}
  what (will|would) (the|our) (rating|score|store rating) be (if|once|after) we (fix|fixed|solve) {s}
  how (much|many stars) (does|do|is|are) {s} (cost us|hurt the rating|costing us|drag the score down)
  (impact|effect) of {s} on (the|our) (rating|score|stars)
  is {s} worth fixing
  how (do|can) we (get to|reach|get back to) 4.5 (stars|)
  what (should|must) go (in|into) the next (sprint|release|cycle)
  what's the (most important|most valuable|most urgent|first|one) thing to (fix|change|improve)
  which (of those|of these|one) (should we fix first|matters most|is the priority)
  (low hanging fruit|easy wins|quick wins|cheap fixes)
  where would (our|the team's|dev) (time|work) (pay off|matter|count) (most|best)
  what (should be|is|are) (p0|p1|our top priority|priority one|top of the backlog|the highest priority)
  (which|what) (problems|issues|bugs) (deserve|need|merit) (our attention first|fixing first|the most attention|priority)
  (rank|sort|order) (issues|problems|complaints) by (stars lost|damage to the rating|rating cost|lost stars)
  if we (could|can) (only |)(fix|do|change) (one thing|{n} things), (what should it be|which)
  what's (dragging|pulling|holding) (the|our) (rating|score) (down|back)
  (best|fastest|surest) way to (get|push|bring) (the|our) (rating|score|stars) (up|higher|back up)
