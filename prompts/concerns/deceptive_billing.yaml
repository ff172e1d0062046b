title: Deceptive billing and dark patterns
aliases: [billing, dark pattern, dark patterns, scam, fraud, deceptive, misleading, misled, tricked, rip off]
summary: The user was misled or wrongly charged.
reports: a wrong or hidden charge, a subscription trap, paying and getting nothing, or false advertising (high prices or poor service do not count)
claim: "The user was wrongly charged. Or: The user paid and got nothing. Or: The advertising is false."
hypotheses:
  - {theme: unauthorised charges, text: The user was charged without permission.}
  - {theme: unauthorised charges, text: The user was charged twice.}
  - {theme: unauthorised charges, text: The user was charged for a ride that never happened., categories: [transport]}
  - {theme: unauthorised charges, text: The user was wrongly charged a cancellation or cleaning fee., categories: [transport]}
  - {theme: unauthorised charges, text: The app took money from the bank account without consent., categories: [finance]}
  - {theme: trial and renewal traps, text: The user was charged for a free trial.}
  - {theme: trial and renewal traps, text: The subscription renewed automatically without warning.}
  - {theme: hard to cancel, text: It is hard to cancel the subscription.}
  - {theme: hard to cancel, text: The user was still charged after cancelling.}
  - {theme: hard to cancel, text: It is hard to close the account and withdraw the money., categories: [finance]}
  - {theme: hidden fees, text: There are hidden fees.}
  - {theme: hidden fees, text: The user was charged more than the price shown.}
  - {theme: hidden fees, text: The fare was higher than the quote., categories: [transport]}
  - {theme: paid and got nothing, text: The user paid and did not receive the purchase.}
  - {theme: paid and got nothing, text: The company refuses to refund the money.}
  - {theme: paid and got nothing, text: The user bought coins or gems and never got them., categories: [games]}
  - {theme: paid and got nothing, text: The user was charged for an order that never arrived., categories: [shopping]}
  - {theme: false advertising, text: The advertising is false.}
  - {theme: false advertising, text: The app claims to be free but requires payment.}
  - {theme: false advertising, text: A promised reward or discount was not given.}
  - {theme: false advertising, text: The app tricks people into buying.}
  - {theme: false advertising, text: The game is nothing like its ads., categories: [games]}
telling_words: [unauthorised charge, unauthorized charge, charged twice, double charged, hidden fee, false advertis, bait and switch]
cues:
  unauthorised charges: [twice, double, unauthori, without my, without permission, without consent, cancellation fee, cancelation fee, cleaning fee, damage fee, never showed]
  trial and renewal traps: [trial, renew, auto-renew]
  hard to cancel: [cancel my subscription, to cancel, can't cancel, cant cancel, cannot cancel, after cancel, unsubscrib, still charg, still being, keep charging, keeps charging]
  hidden fees: [hidden, quote, estimate, overcharg, extra, more than, higher]
  paid and got nothing: [refund, money back, never received, never got, didn't receive, not receive]
  false advertising: [advertis, mislead, bait, promis, claims, not free, promo, discount]
