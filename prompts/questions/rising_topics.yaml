unless: VERSION
lists: true
with_subject: trend
examples: |
  (is |is there |)anything (on fire|burning|urgent|alarming|unusual|spiking|exploding|weird going on|out of the ordinary|worrying)
  (any|are there any|got any) (fires|emergencies|spikes|surges|alerts|red flags|anomalies|incidents|surprises|alarms)
  (any|are there) (new|emerging|fresh|rising|growing|sudden) (issues|problems|complaints|bugs|topics|themes)
  what's (new|trending|spiking|rising|growing|surging|emerging|heating up|picking up|getting worse|trending up|gaining steam)
  what (new|fresh) (problems|issues|complaints|bugs|topics) (appeared|showed up|came up|popped up|are there|have surfaced)
  (fastest growing|fastest rising|emerging|trending|new|rising|spiking|escalating) (issues|complaints|bugs|problems|topics)
  (take|find|list|get) the {n} (fastest growing|fastest rising|most increased) (bugs|issues|complaints)
  (which|what) (complaints|issues|problems|topics|bugs) (are|have been) (growing|increasing|going up|spiking|getting worse|climbing|accelerating|new) (fastest|)
  (anything|something|what's) (new|different) (we have not seen|that wasn't there before|we never saw before|compared to usual|since i last looked)
  (should i|do i need to|anything to|should we) (be worried|worry|panic|worry about)
  (is everything|everything|are things|all) (ok|okay|fine|quiet|good|normal|calm) (out there|)
  (morning|daily|health|quick|sanity) check
  what (needs|requires) (my |urgent |immediate )attention
  did (anything|something) (break|blow up|go wrong|spike|happen) (suddenly|)
  what are (people|users) (suddenly|newly|now starting to be) (complaining|upset|talking) about
  (early warnings|warning signs|early signals|anomalies|spikes|hot topics)
  what (did i miss|just broke|broke|cropped up|flared up)
  (anything|is there anything) i (should|need to|ought to) (know|look at|be aware of)
  what (came up|appeared|was mentioned) for the first time
  (has|did) (anything|something) (got|gotten|get|become) (much |suddenly |)(worse|more common) (recently|lately|)
  what (are we|is it|have we been) (getting|catching|hearing) more (flak|grief|complaints) (for|about) (lately|recently|now)
