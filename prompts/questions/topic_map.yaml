examples: |
  (show|draw|give|plot|display|open) (me |)(the|a) (topic map|bubble chart|map of topics|bubble plot|heatmap of problems|map of complaints)
  (topic map|bubble chart|topic chart|bubbles|apps by topics|problem map|topic landscape)
  (visualise|visualize|map|chart|picture) (the |)(topics|problems|complaints|problem features|clusters) (across apps|by app|for all apps|)
  (a|one) (chart|picture|visual|matrix|grid) of (which app has which problems|topics against apps|all the topics|the complaint clusters)
  (what|which) (topics|clusters) (are there|exist|did you find|do you have)
  (list|show) (all |the |all the )(topics|clusters)
