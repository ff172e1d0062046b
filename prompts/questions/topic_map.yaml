unless: (?:reviews?|quotes?|examples?) (?:about|mentioning)
cue: heat ?map|bubble (?:chart|plot)|topic map
examples: |
  (show|draw|give|plot|display|open) (me |)(the|a) (topic map|bubble chart|map of topics|bubble plot|heatmap of problems|map of complaints)
  (topic map|bubble chart|topic chart|bubbles|apps by topics|problem map|topic landscape)
  (visualise|visualize|map|chart|picture) (the |)(topics|problems|complaints|problem features|clusters) (across apps|by app|for all apps|)
  (a|one) (chart|picture|visual|matrix|grid) of (which app has which problems|topics against apps|all the topics|the complaint clusters)
  (what|which) (topics|clusters) (are there|exist|did you find|do you have)
  (list|show) (all |the |all the )(topics|clusters)
  (apps|app) (x|by|against) (issues|topics|problems|complaints) (grid|matrix|heatmap|table|chart)
  (heatmap|heat map|matrix|grid|bubble chart|landscape) of (issues|complaints|topics|problems) (across apps|per app|)
  (i want|i need|give me) (a visual|a picture|a diagram|a bird's eye view) of (all the problems|the whole complaint landscape|every topic)
  (map out|lay out|plot) (every|all the) (topics|problems|complaints) (as bubbles|on one chart|visually)
