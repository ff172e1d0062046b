title: Physical safety
aliases: [physical safety, safety, unsafe, danger, dangerous]
harm: 3
summary: Someone was attacked, stalked, threatened or in physical danger.
reports: >-
  that a real person was assaulted, stalked, threatened with violence, injured or put in physical danger (jokes, figures
  of speech, games, rudeness and denied accusations do not count)
claim: "Someone was assaulted, stalked or threatened. Or: Someone drove dangerously. Or: Someone was hurt or in danger."
hypotheses:
  - {theme: sexual violence, text: Someone was sexually assaulted.}
  - {theme: sexual harassment, text: Someone was sexually harassed.}
  - {theme: sexual violence, text: Someone was touched or forced against their will.}
  - {theme: sexual violence, text: Someone was drugged.}
  - {theme: physical violence, text: Someone was physically attacked.}
  - {theme: physical violence, text: A person that the user met was violent.}
  - {theme: physical violence, text: Someone was robbed or held captive.}
  - {theme: stalking, text: Someone is stalking the user.}
  - {theme: stalking, text: Someone followed the user or came to their home uninvited.}
  - {theme: threats of violence, text: Someone threatened to hurt or kill the user.}
  - {theme: threats of violence, text: The driver was aggressive and frightening., categories: [transport, shopping]}
  - {theme: dangerous driving, text: Someone drove dangerously.}
  - {theme: dangerous driving, text: The driver was drunk or on drugs., categories: [transport, shopping]}
  - {theme: dangerous driving, text: The driver was speeding or texting while driving., categories: [transport, shopping]}
  - {theme: dangerous driving, text: There was a car accident., categories: [transport, shopping]}
  - {theme: dangerous driving, text: The app distracts the user while driving., categories: [media, transport]}
  - {theme: left in danger, text: The user was left somewhere unsafe.}
  - {theme: left in danger, text: The user was stranded alone at night., categories: [transport]}
  - {theme: left in danger, text: The car or driver did not match the app., categories: [transport]}
  - {theme: injury and illness, text: Someone was injured.}
  - {theme: injury and illness, text: The app made someone ill.}
  - {theme: injury and illness, text: The app causes headaches or seizures.}
  - {theme: injury and illness, text: The food made someone sick., categories: [shopping]}
  - {theme: injury and illness, text: The app gives dangerous health advice., categories: [health]}
  - {theme: unspecified, text: The user felt unsafe.}
telling_words: [rape, raping, rapist, assault, sexual assault, assult, molest, grope, groping, drugged, roofie, spiked, stalk, kidnap, abduct, abuser, attacked me, hit me, beat me, choked, strangl, punched, threatened, threatening, threats, violent, domestic violence, abused me, abusive ex, forced himself, force himself, followed me, restraining order, protective order, police report, gunpoint, sexually, sexual harass, predator, reckless, drunk driv, injur]
cues:
  sexual harassment: [harass, creep, flirt]
  sexual violence: [sexual assault, sexually assault, rape, rapist, grope, molest, touch, drugged, roofie, spiked, kiss]
  physical violence: [attack, punch, beat, hit me, chok, strangl, robbed, kidnap, violent, shove]
  stalking: [stalk, followed, following, showed up, showing up, restraining]
  threats of violence: [threat, yell, scream, aggressive, intimidat]
  dangerous driving: [driving, drove, speed, reckless, red light, stop sign, drunk, texting, accident, swerv, lane, seatbelt, seat belt, brak, erratic, asleep, wrong way]
  left in danger: [strand, left me, left us, dropped, kicked, alone, dark, middle of]
  injury and illness: [injur, sick, hospital, seizure, poison, allerg, burn, headache, pain]
