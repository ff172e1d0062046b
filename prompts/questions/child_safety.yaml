cue: coppa|under.?1[368]s?|underage|minors
selects: child safety
narrows: true
examples: |
  (is|how safe is) (it|the app|the game|this) (safe |ok |suitable |appropriate |)for (kids|children|minors|teens|my child|a {n} year old|young players)
  (any|are there|show me|list) (child safety|kids safety|child protection|minor safety|coppa) (concerns|issues|reports|problems|risks|complaints)
  (child safety|kid safety|children's safety|risks to children|risks for minors|safeguarding)
  (are|do) (kids|children|minors|underage users) (using|use|play|playing|on) (it|the app|the game|this)
  what (do|are) parents (worry about|worried about|concerned about|afraid of|warning about)
  (are|is) (kids|children|minors) (exposed to|seeing|being shown|at risk of|targeted by) (inappropriate content|adult content|strangers|sexual content|bullying|violence|gambling)
  (any|are there) (reports|mentions) of (adults contacting children|strangers messaging kids|pedophiles|children being bullied|inappropriate ads for kids|underage use)
  (is|does) the (age rating|content rating) (right|match who uses it|appropriate)
  (are children|do kids|are kids) (spending money|making purchases|being harmed|in danger) (without permission|)
  is (it|the game) (kid friendly|child friendly|family friendly|dangerous for kids|harmful to children)
  how many reviews (are written by kids|come from children|mention risks to children|raise child safety)
  (any |)(evidence|signs|indications|proof) (that|of) (under-13s|under 13s|under-18s|young children|underage people|preteens) (use it|are on the app|playing|signing up)
  what (do reviews|does the feedback) (say|reveal|show) about (harm to|risks to|dangers for|protection of) (young users|minors|children|teenagers|under-18s)
  what (are|do) (moms|mums|dads|mothers|guardians|families|teachers) (fear|afraid of|worried about|warn about) (for their children|for their kids|)
  (grooming|predators|coppa|age verification|online safety for minors|child exploitation) (reports|exposure|risk|concerns|)
  (would you|should i|can i) let (my son|my daughter|a child|my kid) (use|play|install) (it|this)
  (are|do) (kids|teens|minors|children) (getting|get|being) (bullied|groomed|harassed|scammed|approached by adults)
  (do|are) parents (think|say|feel|saying) (it's|it is) (safe|unsafe|inappropriate|not for kids)
  (is there|any) (sexual|violent|mature|explicit) (content|ads|material) (shown to|reaching|aimed at) (kids|children|minors)
  how (old|young) (are|do) (the kids|the youngest users|reviewers) (on it|say they are)
