lists: true
with_subject: summarise_topic
examples: |
  (which|what) (features|functions|parts of the app|screens) (frustrate|annoy|bother|upset|trip up) (users|people|customers|players) (most|the most|)
  (which|what) (features|functions|parts of the app|screens) do (users|people|reviewers) (complain about|have trouble with|have problems with|struggle with|hate) (most|)
  (which|what) (features|functions|parts|screens) (are broken|cause the most trouble|get the most complaints|are problematic|fail most|cause problems|are the worst)
  (list|rank|show|give me) (the |our |)(top |)(problem features|problematic features|most frustrating features|broken features|worst features)
  (top|worst) {n} (problem features|problematic features|frustrating features)
  (problem|problematic) features
  (rank|sort) (the |our |)features by (complaints|problems|frustration)
  (which|what) (feature|function|screen) (is most frustrating|is complained about most|gives people the most trouble|is the biggest problem)
  (which|what) (features|functions|parts) (don't work|are buggiest|keep breaking|frustrate people|are most problematic)
  what (are|is) the (least liked|most hated|most criticised|most annoying) (features|feature)
