cue: >-
  (?:complaints|issues|problems) vs [a-z]+(?: [a-z]+)? (?:complaints|issues|problems)
requires: rank|or|vs|than|and|compar\w+|against|side by side
without_subject: summarise_topic
examples: |
  {s} vs {s}
  {s} or {s}, (which first|which matters more|what should we do first|which is bigger|which is worse|which do people want more|which one)
  (compare|weigh|weigh up) {s} (and|with|vs|against|to) {s}
  (which|what) (is|gets|has) (worse|more common|more requested|more complaints|more mentions|more important|more demand|more urgent), {s} or {s}
  (do|are) (people|users) (complain more about|care more about|want|more annoyed by|asking more for) {s} or {s}
  should we (build|fix|do|prioritise|tackle|work on|ship) {s} or {s} (first|next|)
  (is|are) {s} (a bigger issue|worse|more common|more requested|mentioned more) than {s}
  (more|are there more) (complaints|requests|reviews) (about|for) {s} or {s}
  {s} vs {s} vs {s}
  {s}, {s} or {s}, which (first|is biggest)
  {s} and {s} side by side
  (what hurts more|what costs more stars|which hurts the rating more), {s} or {s}
  (compare|which is worse,) ITEM (and|or|with) ITEM
  how (does|do) {s} compare (to|with) {s}
  (rank|order|compare) (these|the following|) {s}, {s}, {s}
  {s} (issues|complaints|problems) (vs|against) {s} (issues|complaints|problems)
  {s} vs {s}, which (gets more heat|is the bigger deal|annoys people more)
  (which|what) (comes up|is mentioned|gets raised) more(,|:) {s} or {s}
