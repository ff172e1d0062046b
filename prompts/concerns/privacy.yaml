title: Privacy and security
aliases: [privacy, security, gdpr, ccpa, data protection, personal data, personal information]
summary: There is a privacy or security problem.
reports: a privacy or security problem, such as data collection, tracking or a hacked account
claim: "The app wants or shares too much personal information. Or: The user's account or data is not secure."
hypotheses:
  - {theme: excessive collection, text: The app asks for too much personal information.}
  - {theme: excessive collection, text: The app demands permissions it does not need.}
  - {theme: excessive collection, text: The app wants access to contacts or photos.}
  - {theme: excessive collection, text: The app demands an ID or a face scan.}
  - {theme: excessive collection, text: The app demands a phone number or email address.}
  - {theme: excessive collection, text: The app asks for a social security number., categories: [finance]}
  - {theme: excessive collection, text: The app asks for bank login details., categories: [finance]}
  - {theme: excessive collection, text: The app asks for private health details., categories: [health]}
  - {theme: tracking, text: The app spies on its users.}
  - {theme: tracking, text: The app tracks the user's location.}
  - {theme: tracking, text: The app listens or watches through the microphone or camera.}
  - {theme: sharing, text: The company sells or shares personal data.}
  - {theme: sharing, text: The user got spam calls or emails after signing up.}
  - {theme: sharing, text: Other people can see private information.}
  - {theme: sharing, text: Private messages are read by others., categories: [social, communication]}
  - {theme: sharing, text: Drivers can see the customer's personal details., categories: [transport, shopping]}
  - {theme: account takeover, text: The user's account was hacked.}
  - {theme: account takeover, text: Someone else logged in and changed the password.}
  - {theme: account takeover, text: Someone stole the user's card details and made fraudulent charges.}
  - {theme: account takeover, text: Someone stole the user's identity.}
  - {theme: account takeover, text: Hackers took money from the account., categories: [finance]}
  - {theme: weak security, text: The app is not secure.}
  - {theme: weak security, text: There was a data breach.}
  - {theme: weak security, text: The app lacks two-factor authentication.}
  - {theme: weak security, text: The user does not trust the app with personal information.}
  - {theme: deletion, text: The user cannot delete their account.}
  - {theme: deletion, text: The company will not remove the user's personal data.}
  - {theme: deletion, text: The user cannot remove their card or bank details., categories: [finance, shopping, transport]}
  - {theme: unspecified, text: The app invades the user's privacy.}
telling_words: [hacked, spying, spied, spyware, surveil, data breach, identity theft, sell my data, sells your data, permissions]
cues:
  excessive collection: [permission, access to, contacts, ssn, social security, passport, licen, selfie, scan, collect, harvest, asks for, asking for, require, demand]
  tracking: [track, spy, spies, location, listening, microphone, watching, surveil]
  sharing: [sell, sold, third part, 3rd part, share, sharing, partners, advertisers, spam]
  account takeover: [hack, stole, compromised, fraud, got into, logged in, identity theft, took over]
  weak security: [secur, insecur, unsecur, breach, leak, encrypt, 2fa, two factor, two-factor]
  deletion: [delet, remov, erase, close my, deactivat]
