# The six dimensions of the User Experience Questionnaire. `meaning` is shown beside each name.
# `seeds` start each dimension's topic, and are widened with similar words from the reviews at hand.
dimensions:
  attractiveness:
    meaning: looks and sound
    seeds: >-
      beautiful gorgeous pretty ugly cute sleek stylish elegant hideous design graphics visuals look colors
      artwork animation theme font aesthetic sound music voice
  perspicuity:
    meaning: easy to understand
    seeds: >-
      easy simple intuitive straightforward clear friendly confusing complicated unclear cluttered difficult
      understand learn navigate find figure menu instructions tutorial interface
  efficiency:
    meaning: speed and effort
    seeds: >-
      fast quick slow lag laggy sluggish speed loading wait delay forever minutes instant convenient efficient
      smooth hassle battery drain storage
  dependability:
    meaning: works reliably
    seeds: >-
      reliable unreliable stable accurate secure crash bug buggy glitch freeze error broken fail stuck lost
      disconnect fix work login sync
  stimulation:
    meaning: fun and motivating
    seeds: >-
      fun enjoy exciting entertaining addictive engaging motivating inspiring interesting challenging relaxing
      boring bored dull tedious grind
  novelty:
    meaning: fresh and original
    seeds: >-
      unique original innovative creative fresh different concept idea variety new outdated dated stale generic
      copy clone ripoff repetitive

# Words that carry no dimension.
stop_words: >-
  about actually after again all almost already also always and another any anymore anyone anything app application
  apps are aren't around back bad because been before being best better bit both but can can't cannot cant come could
  couldn't day did didn't didnt does doesn't doesnt doing don't done dont down during each else enough even ever every
  everyone everything far feel few first for from game games gave get gets getting give goes going gonna good got great
  guys had has have haven't having her here him his how however i'd i'll i'm i've into isn't it's its itself ive just
  keep keeps kind know last least less let like literally little lot lots love made make makes making many may maybe
  more most much must myself need never nice not nothing now off okay once one only other others our out over overall
  own people play played playing please pls plz put quite rather really said same say says see seems she should since
  some someone something sometimes star stars still stuff such super sure take takes than thank thanks that that's the
  their them then there there's these they they're thing things think this those though through time times too tried
  try trying two until use used uses using very want was wasn't way well went were what when whenever where which while
  who why will with without won't wont would wouldn't yet you you're your amazing awesome absolutely definitely
  extremely especially totally completely
