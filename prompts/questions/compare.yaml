examples: |
  (compare |)SIDE (vs|and|with|to|against) SIDE
  SIDE (vs|or) SIDE, (which is better|who wins|which is worse|who is ahead|what's different)
  how (do|does|did) (we|it|our app|SIDE) (compare|measure up|fare|hold up|do) (to|with|against|next to) (SIDE|the competition|competitors|rivals|the others)
  how (do|does) (we|it|they) compare
  (compare|benchmark) (us|it|our app|the apps|them|all apps|the two|both|the stores|platforms|both apps) (to competitors|against rivals|side by side|)
  (what's|what is|what are) the (difference|differences|gap) between SIDE and SIDE
  (is|was|are) SIDE (better|worse|rated higher|doing better|more hated|happier|angrier) than SIDE
  are SIDE (users|players|reviews) (happier|angrier|more frustrated|more negative) than SIDE (users|ones|)
  (which|who) (is better|is worse|is doing better|has happier users|has more complaints|has the better rating|is better rated), SIDE or SIDE
  (which|who) (has|gets) (more|fewer|worse) (complaints about {s}|{s} problems|{s} complaints), SIDE or SIDE
  (compare |){s} (complaints |)(in|for|on|between) SIDE (vs|and) SIDE
  (is|are) {s} (worse|a bigger problem|more common|better) (on|in|for) SIDE (than|or) (on |in |)SIDE
  what (problems|complaints|issues) (do|does) (competitors|rivals|SIDE|they|the competition) have that (we don't|SIDE doesn't|we do not)
  what do (our|SIDE) users complain about that (theirs|SIDE users|rivals' users) don't
  where (do|does) (we|SIDE|our app) (beat|lose to|fall behind|outperform|trail) (SIDE|competitors|the competition|them)
  what (does|do) (SIDE|they|competitors|rivals) do (better|worse) (than us|than SIDE|)
  (competitor|competitive|rival|head to head|side by side) (analysis|comparison|benchmark|gaps|weaknesses)
  (what changed|how did complaints change|how did things shift|what's different) (between SIDE and SIDE|from SIDE to SIDE)
  (how does|how did) (that|this|it) compare (to|with) (before|the period before|the other app|the other store|)
  (are we|is it) (better|worse|doing better|doing worse) than (them|competitors|the rest|before|)
  (compare|contrast) (the |)(complaints|reviews|ratings|problems|frustrations) (of|for|between|in) SIDE and SIDE
  which (app|game|of the apps|of them) (is best|is worst|has the most {s} complaints|is doing best|has the worst {s})
  (compare|compared with|vs|versus|against|compare that with|compare it to)
  (before and after|before vs after|week over week|month over month|year on year)
  which (app|game|one) (has|gets) the (most|fewest|worst) (complaints about|problems with|trouble with|mentions of) {s}
  who (has it worse|is worse|does better|suffers more) (with|on|for) {s}, SIDE or SIDE
  which of (our|the) (two |)(apps|games) ([crashes]|[lags]|gets complaints|annoys people) (more|most|less)
  (before and after|before vs after), how (do|did) (the reviews|complaints|ratings) (differ|change)
  how do (the reviews|complaints|users) differ (between|across) (the stores|the apps|SIDE and SIDE)
