selects: child safety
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
