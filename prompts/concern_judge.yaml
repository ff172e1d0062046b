# Asked whether a review "complains of" a subject, a small model says yes to anything near it. It checks a claim far better.
instruction: Does the app review make the claim? Answer yes or no. A similar but different complaint is no.
review: "Review: \"{review}\"\nClaim: {claim}"
examples:
  - {review: Ordered at six and it turned up at nine., claim: Deliveries are late., answer: "yes"}
  - {review: The food was cold and they forgot the drinks., claim: Deliveries are late., answer: "no"}
  - {review: "Too many ads, and it froze once.", claim: The ads are offensive., answer: "no"}
  - {review: cant hear anything since the update, claim: The sound does not work., answer: "yes"}

# The published method asks without examples.
zero_shot: >-
  You will be given an app review between triple quotes. Decide whether it reports {reports}.
  Reply with one word, yes or no.
zero_shot_review: 'App review: """{review}"""'
reports: "something like this: {hypotheses}" # for a concern whose file gives none
