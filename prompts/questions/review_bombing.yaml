selects: spam
examples: |
  (are we|is it|were we|have we been|was it) (being |getting |)(review bombed|brigaded|bombed|targeted|attacked|spammed|raided)
  (any|is there|signs of|evidence of|check for|detect|was there) (review bombing|brigading|a review bomb|astroturfing|manipulation|an organised campaign|a smear campaign)
  (any|are there|how many|find|show me|spot) (fake|spam|bot|bogus|paid|duplicate|copy pasted|suspicious|incentivised|shill) reviews
  are (these|the|those|our) reviews (real|genuine|fake|legit|authentic|written by bots|organic|trustworthy|suspicious)
  (review bombing|fake reviews|spam reviews|bot reviews|referral spam|duplicate reviews)
  is (someone|a competitor|anyone) (gaming|manipulating|flooding|attacking|buying) (the|our) (reviews|rating)
  (how much|what share) of (the reviews|this|it|the feedback) is (spam|fake|bots|junk)
  (any|are there) (bursts|floods|waves) of (identical|similar|near identical|copied) reviews
  are people (posting|pasting|spamming) (the same text|referral codes|invite codes|identical reviews)
  is (this|the spike|the wave of bad reviews) (organic|organised|natural|orchestrated)
  (is somebody|is someone|are they) (buying|paying for|faking|farming) (false|fake|phony|) (reviews|ratings)
