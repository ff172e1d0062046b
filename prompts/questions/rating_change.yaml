lists: true
requires: why|how come|what|explain|did|investigate|account|diagnose|reasons?|cause\w*|drop\w*|dip\w*|tank\w*|crater\w*|plunge\w*|plummet\w*|fell
examples: |
  why (did|has|is) (the|our|its|) (rating|score|average|star rating) (drop|dropped|fall|fallen|dip|tank|plummet|crash|go down|slip|decline|dropping|nosedive|sink)
  why (did|has) (the|our) (rating|score|average) (go up|jump|rise|improve|recover|bounce back|climb|change)
  why (did|are|were) (the|our|) (ratings|stars|scores|reviews) (drop|down|so low suddenly|falling|worse|get worse|lower)
  what (caused|explains|is behind|drove|led to|accounts for) the (drop|dip|fall|decline|slump|jump|rise|change) (in ratings|in our rating|in stars|in score|)
  (explain|investigate|account for|diagnose) the (rating|ratings|score|star) (drop|dip|decline|change|jump|slump)
  what happened to (the|our) (rating|ratings|score|stars|average)
  (the|our) (rating|score|average) (dropped|fell|tanked|dipped|went down|took a hit|cratered), (why|what happened|how come|what gives)
  did (the|our) (rating|score) (drop|fall|dip|go down|really drop) (and why|)
  what (pulled|pushed|brought|knocked|made) (the|our) (rating|score|average) (down|up|lower|drop)
  (rating|score|ratings) (drop|dip|decline|slump) (reason|cause|explanation|why)
  why (the|such a) (sudden |)(dip|drop|slump|spike in bad reviews|wave of bad reviews)
  why did we (lose stars|get so many bad reviews|get hammered|suddenly get so many)
  (what happened|what went wrong|why was it so bad|what was going on)
  how come (the|our) (rating|average|stars) (fell|went down|is lower|dropped)
  what (caused|is behind|explains|triggered) the (spike|surge|jump|flood|wave) in (reviews|bad reviews|low ratings)
  (the |our |)(average|rating|score) (slipped|sank|fell|dropped)(. any idea why|. reason|, explain|. thoughts)
  (stars|ratings|the score|our average) (cratered|tanked|nosedived|fell off a cliff|plunged)(, wtf|, help|)
  (stars|ratings|rating|average) (cratered|tanked|dropped|dipped|fell|collapsed)
  what (dragged|drove|sent|took) (the|our|its) (stars|rating|score) down
  (the|our) (average|score) (slid|sagged|slumped)(. explanation|. any explanation|, what's the reason)
