drills: true
examples: |
  (show|give|get|find|send) me (some |a few |{n} |)(reviews|examples|quotes|comments|complaints) (about|on|mentioning|that mention|regarding|of) {s}
  (show|find|list|fetch|display|get) (reviews|examples|quotes|all reviews) (about|mentioning|containing|that talk about) {s}
  (show|find) (me |)reviews (where|in which) (people say |they say |){e}
  (show|give) me (some|a few|{n}|a couple of|the|the latest|recent|the worst|the angriest|real) (reviews|examples|quotes|ones)
  (examples|quotes|verbatims|sample reviews|some examples|example reviews|evidence|receipts)
  (examples|quotes|verbatims|samples|reviews) (of|about|on|for|mentioning) {s}
  (show me|show|let me see|can i see|i want to see|list) (some|them|those|a few|these|reviews|the reviews|some of those)
  (show me|give me|pull) (some|a few|examples|quotes|reviews|{n}) (from|of|for|about|behind) (ITEM|that|those|it)
  (search|look|grep) (for|the reviews for) {s}
  (search for|find|look up|any reviews with|reviews containing|reviews that say|any mention of) (QUOTE|[error e-4012]|the [code 503])
  (any|are there any|are there|got any|do we have any) (reviews|comments|mentions|reports) (about|of|mentioning|on|with) {s}
  (did|does|has) (anyone|anybody|someone) (mention|say anything about|report|complain about|ask for|bring up|write about) {s}
  is (anyone|anybody|someone) (talking about|complaining about|asking for|reporting|having trouble with) {s}
  (anyone|anybody|has anyone) (who |say they |){e}
  (anyone|is anyone|are people|are users) (having|getting|experiencing) {s}
  (anyone|anybody) (reporting|hit by|seeing) {s}, even (a few|just one or two|if it is rare)
  i (want|need|would like) to (read|see) (what people wrote|actual reviews|real comments|the raw reviews) (about {s}|)
  (in their own words|exact quotes|actual wording|direct quotes) (about {s}|please|)
  (did anyone give|are there|find|any|who gives) (repro steps|steps to reproduce|reproduction steps|detailed reports|specifics) (for|on|about) {s}
  (most detailed|longest|most informative|most useful|in depth) (reviews|reports|descriptions) (about {s}|of {s}|)
  how (do i|can we|to) (reproduce|repro|trigger) {s}
  (quote|cite) (some|a few|{n}) (users|reviews|customers) (on|about) {s}
  (latest|newest|most recent|recent) reviews (about {s}|)
  (can you|could you) (find|show|dig up|pull out) (some |)(reviews|examples|quotes) (about {s}|)
  (prove it|show me proof|back that up|got an example|for example|such as|like what|who said that)
  which reviews (mention|talk about|complain about|say something about) {s}
  (i need|give me) (a quote|testimonials|a good quote|customer quotes) (about {s}|for a slide|)
  what does a (typical|representative) (review|complaint) (about {s} |)(look like|say)
  {s} (examples|quotes|reviews)
  (find|show) me (someone|a user|a review|people) who (says|said|say) {e}
  what do (the |)reviews look like
  (i want to|let me|can i) (see|read|browse) (what |)(the |)reviews (look like|)
  (is |)anyone (complaining|saying|reporting) that {e}
  (raw|unedited|actual|verbatim) (reviews|comments|text)(,|:| on) {s}
  (paste|print|copy|share|drop) (a few|some|{n}) (comments|reviews|excerpts) (about|on) {s}
  (any|got any|are there) (detailed|thorough|step by step) (writeups|accounts|descriptions|reports) of {s}
  (has|did) (anyone|anybody) (say they |){e}(, rare cases too|, even once|)
  (is there|was there|find) (a|even one|a single) review (that says|saying|where) {e}
  does (any|a) review (describe|explain|spell out) (exactly |)how {s} (happens|occurs|is triggered)
  (one|a single) (real|actual) review about {s}
  (show me|find|list|give me) (reviews|examples of reviews|people) (complaining about|that complain about|asking for|praising|that love) {s}
  (show me|give me) (examples of|some examples of) (complaints about|requests for|praise for|) {s}
  (show me|find) reviews (about|that mention) (both {s} and {a}|{s} but not {x})
