title: Scams on users
aliases: [scams on users, user scams, scammer, scammers, fraudsters, con artists]
harm: 2
summary: Other users try to scam people.
reports: that other users or outsiders, not the company itself, scam or try to scam people through the app
claim: "Other users of the app are scammers."
hypotheses:
  - {theme: romance and investment, text: A person pretended to be in love to get money.}
  - {theme: romance and investment, text: People on the app push fake crypto investments.}
  - {theme: romance and investment, text: People on the app ask the user for money.}
  - {theme: fake profiles, text: Scammers use fake profiles.}
  - {theme: phishing, text: The user gets scam messages or links.}
  - {theme: phishing, text: A fraudster pretended to be support or the bank.}
  - {theme: blackmail, text: Someone blackmailed the user.}
  - {theme: buying and selling, text: A buyer or seller cheated the user.}
  - {theme: buying and selling, text: There are fake listings or job offers.}
  - {theme: buying and selling, text: Another player scammed the user in a trade., categories: [games]}
  - {theme: unspecified, text: The app is full of scammers.}
telling_words: [scammer, fraudster, con artist, catfish, phish, blackmail, sextort, romance scam, fake profile, fake listing, impersonat]
cues:
  romance and investment: [romance, crypto, invest, forex, gift card, for money]
  fake profiles: [fake profile, fake account, catfish, bots, impersonat]
  phishing: [phish, link, posing, pretend, scam message, scam call]
  blackmail: [blackmail, sextort, extort]
  buying and selling: [seller, buyer, listing, counterfeit, trade, deposit, job]
