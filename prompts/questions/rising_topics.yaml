cue: (?:anything|something) new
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
  what (have|did) (people|users) (just|only now|recently|suddenly) (started|start|begun) (complaining about|reporting|mentioning)
  (are any|which|any) (topics|complaints|issues) (running|are|well) (above|over|higher than) (normal|their usual level|baseline|the usual rate)
  (have any|any|check whether) (previously unseen|never before seen|brand new|unfamiliar|first time) (faults|bugs|problems|complaints) (appeared|surfaced|turned up|)
  (is |)anything (odd|strange|unusual|new|nasty) (cropping up|showing up|brewing|popping up|bubbling up) (in the reviews|)
  what's (blowing up|taking off|on the rise|gaining momentum|flaring up|getting louder|bubbling up|creeping up)
  (biggest|top) (movers|risers|gainers|jumps|increases) (in complaints|among topics|)
  (which|what) (complaint|issue|topic|problem) (grew|jumped|rose|shot up|increased) (the most|fastest|most sharply)
  (all quiet|all clear|any smoke|any drama|any bad surprises|are we good|any fires to put out|anything melting down)
  (any|is there a) (sudden|unexpected|sharp) (jump|surge|uptick|wave|rise) in (complaints|any topic|anything)
  what are (people|users) (complaining about|reporting|saying) (now|) that they (weren't|didn't|never did) before
  (anything|something) (i should lose sleep over|keeping us up at night|scary|i need to jump on|that can't wait|to escalate)
  (any|got any) (trouble brewing|nasty surprises|fresh hell|new headaches|outages|sudden changes)
  did (something|anything) new (pop up|turn up|appear|come up)
