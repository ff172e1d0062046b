question: Does the app review report {reports}? Answer yes or no.
review: "Review: \"{review}\"\n{question}"
# For a concern whose file gives no `reports`, `question` or `counterexamples`.
reminder: Does it complain of {subject}?
reports: "something like this: {hypotheses}"
counterexamples:
  - Great app, I use it every day.
  - The last update is terrible, please fix it.

# The published method asks without examples.
zero_shot: >-
  You will be given an app review between triple quotes. Decide whether it reports {reports}.
  Reply with one word, yes or no.
zero_shot_review: 'App review: """{review}"""'
