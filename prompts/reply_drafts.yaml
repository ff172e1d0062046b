# Wording for public replies to reviews. Nothing here may promise a fix, a date or a refund, or claim that anything
# has been done. An opening and any one body must fit Google Play's 350 characters.
openings:
  problem: [Thank you for telling us., Thanks for taking the time to write., We appreciate you letting us know.]
  request: [Thank you for the idea., Thanks for taking the time to suggest this., We appreciate the suggestion.]
  praise: [Thank you for the kind review!, Thanks so much for writing!, We really appreciate your review!]

# The first theme whose cue occurs in the complaint is used, so the narrower ones come first.
themes:
  - cue: hacked|stolen|unauthori[sz]ed|fraud
    body: >-
      We're sorry, that sounds worrying. Please contact our support team privately about what happened to your account,
      and don't post account or payment details here.
  - cue: unsafe|harass|bull(?:y|ie)|predator|assault|racis|inappropriate|danger
    body: >-
      We're sorry about what you describe; nobody should have to deal with that. Please send the details to our support
      team privately, and keep names out of your public review.
  - cue: hackers|cheat(?:ers|ing)|exploiters
    body: >-
      We're sorry that cheating is spoiling it for you. Please send our support team what you saw and when, and keep
      other players' names out of your public review.
  - cue: privacy|personal (?:data|info)|my data|permission|spy
    body: >-
      We understand your concern about your data. Please tell our support team which information or permission it is
      about, and keep personal details out of your public review.
  - cue: (?:double|over)[- ]?charg|charg\w+ (?:me|my|twice|for|again|after)\b|(?:was|got|been|being|still) (?:charged|billed)|refund|billing|money back
    body: >-
      We're sorry about the trouble with this charge. Please contact our support team with the date and the order number
      from your receipt, and don't post payment details here.
  - cue: (?:cancel|unsubscrib)\w*\b.{0,30}\b(?:subscription|trial|membership)|(?:subscription|trial|membership).{0,30}cancel|unsubscrib
    body: >-
      We're sorry that cancelling has been difficult. If you subscribed through the store, you can manage it in the
      store's subscription settings; otherwise please contact our support team.
  - cue: bann?(?:ed)?\b|suspend|deactivat|account.{0,12}(?:disabled|blocked|locked)
    body: >-
      We're sorry that you've lost access to your account. We can't discuss accounts in public, so please contact our
      support team with your username.
  - cue: log(?:ged|ging|s)?[ -]?(?:me )?(?:in|out|on)\b|sign(?:ed|ing)?[ -]?(?:in|up)\b|password|otp|verification
    body: >-
      We're sorry that you're having trouble signing in. Please send our support team your app version and any error
      message you see. Never post your password or codes here.
  - cue: (?:lost|lose|losing|wiped?|erased?|deleted|reset)\b.{0,25}(?:progress|data|history|save|files?|photos|messages)|(?:progress|data|history).{0,25}(?:gone|lost|reset|wiped|disappear)
    body: >-
      We're sorry about what you've lost; that is really frustrating. Please tell our support team what is missing and
      when you last saw it, ideally before you reinstall the app.
  - cue: crash|force clos|shuts? (?:itself )?down|(?:keeps|just) closing|closes|kick(?:s|ed|ing) me
    body: >-
      We're sorry that the app is crashing for you. It would help if you sent our support team your device, your app
      version and what you were doing when it closed.
  - cue: (?:won.?t|not|doesn.?t|can.?t|cannot|never) (?:even )?(?:open|load|start|launch)|(?:black|white|blank|loading) screen
    body: >-
      We're sorry that it isn't loading for you. It would help if you sent our support team your device, your app
      version and the screen where it stops.
  - cue: ads?\b|advert|commercials|pop-?ups
    body: >-
      We're sorry that the ads are getting in your way. If a particular one misbehaves or seems unsuitable, please send
      our support team a screenshot and where it appeared.
  - cue: battery|overheat
    body: >-
      We're sorry that the app is so hard on your battery. It would help if you told our support team your device and
      how long you had been using the app.
  - cue: freez|froze|lag(?:s|gy|ging)?\b|(?:app|game|it).{0,15}\bslow|slow.{0,12}(?:app|load)|stutter
    body: >-
      We're sorry that the app is running badly for you. It would help if you told our support team your device and
      where it slows down or freezes.
  - cue: notification
    body: >-
      We're sorry about the trouble with notifications. Please tell our support team which ones are affected, and on
      which device.
  - cue: sync|connection\b|disconnect|server
    body: >-
      We're sorry about the trouble connecting. Please tell our support team when it happens, and whether you are on
      Wi-Fi or mobile data.
  - cue: customer (?:service|support|care)|support team|no (?:response|reply)
    body: >-
      We're sorry that you didn't get the help you needed. If you have a case number, please quote it to our support
      team privately rather than here.
  - cue: expensive|pric(?:e|ing|ey)|paywall|pay to win|costs?\b|overpriced|hav(?:e|ing) to pay
    body: >-
      We're sorry that the price doesn't feel fair. It helps to hear which parts you would find worth paying for, and
      which you would not.

# For what fits no theme. {phrase} is the reviewer's own words; the plain form serves where they are unfit to repeat.
quoting:
  fault: >-
    We're sorry about the problem you describe (“{phrase}”). It would help if you sent our support team your device,
    your app version and what happens just before.
  complaint: >-
    We're sorry that this has let you down (“{phrase}”). If you can spare a moment, please tell our support team what
    would work better for you.
  request: >-
    We can't say what future versions will include, but it helps to know what you are missing (“{phrase}”) and how you
    would use it.
  praise: It's lovely to hear what you enjoy (“{phrase}”).
plain:
  fault: >-
    We're sorry that the app isn't working as it should. It would help if you sent our support team your device, your
    app version and what happens.
  complaint: >-
    We're sorry that the app has let you down. If you can spare a moment, please tell our support team what went wrong.
  request: We can't say what future versions will include, but it helps to know what you are missing.
  praise: We're glad that you're enjoying the app.
unfit: f+u+c?k|shit|crap|damn|bitch|ass\b|asshole|bastard|dick|cunt|piss|suck|stupid|idiot|retard|dumb|trash|garbage|wtf|porn|sex|nigg|fag|scam|greed
