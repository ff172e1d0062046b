requires: VERSION|versions?|releases?|builds?|updates?|patch\w*|\w*fix\w*|roll\w*|regress\w+|solved|halt|ship\w*|go
examples: |
  is VERSION (worse|better|buggier|more stable|any better|rated higher|rated lower) than (VERSION|the previous one|the last one|before)
  (compare |)VERSION (vs|and|with|to|against|or) VERSION
  (compare|difference between|what changed between|what's different between) (VERSION and VERSION|versions|releases|the last two versions|the last two releases)
  how (does|did) VERSION (compare|do|stack up) (to|with|against) VERSION
  how (is|was|did) VERSION (doing|received|going|land|do|performing|looking|go down)
  what (changed|got worse|broke|regressed|improved|is different|is new|went wrong) (in|with|after|since) VERSION
  (did|has) VERSION (break anything|make things worse|improve things|help|hurt the rating|introduce new bugs|go well|cause problems)
  (any |)regressions (in VERSION|since VERSION|after the update|)
  (which|what) (version|release|build|update) (is|was|has|had|got) (the |)(worst|best|buggiest|lowest rating|highest rating|most complaints|best reviews|most bugs)
  (worst|best|buggiest|lowest rated|highest rated) (version|release|build|update)
  (rank|compare|list) (the|all|our) (versions|releases|builds)
  did (the|our) {s} fix (in VERSION |)(work|help|actually work|hold|land|do anything|make a difference)
  did (VERSION|the update|the patch|the hotfix) (fix|solve|resolve|cure|help with) {s}
  (is|was|are) {s} (fixed|resolved|solved|gone|better|worse) (in|after|with|since) VERSION
  did (the fix|the patch|our fix|the hotfix) (work|help)
  (did we fix|have we fixed|have we solved) {s}
  {s} (before and after VERSION|in VERSION vs VERSION)
  (should we|do we|ok to|safe to) (halt|pause|stop|continue|roll back|pull|widen|ramp up|finish) (the rollout|the release|VERSION|the staged rollout)
  (we are|we're) (at|on) {n}% (rollout|of users|staged rollout), (stop or continue|go or no go|pause or proceed|should we carry on|roll back)
  (roll back or not|go or no go|halt or continue|ship to everyone or hold)
  (release|version|rollout) (health|check|report|comparison|verdict)
  is VERSION (ok|good|bad|safe|stable|healthy|a disaster|an improvement)
  (are|do) (people|users) (happier with|like|prefer|happy with) VERSION
  which (version|release|update) (introduced|caused|broke|started) {s}
  what's (new|different|changed) in VERSION
  anything (on fire|new|alarming|spiking) (in|with) VERSION
  (staged|phased) (release|rollout) is at {n}%(. any reason to stop|, keep going|, any reason to hold)
