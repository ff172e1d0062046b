title: Physical safety
aliases: [physical safety, safety, unsafe, danger, dangerous, assault, injury, reckless driving]
summary: This is about danger to a person.
reports: physical danger to a person
examples:
  - He ran a red light while texting.
  - I was threatened and left on a dark road.
counterexamples:
  - The driver was rude and late.
  - It crashes every time I book.
hypotheses:
  - {theme: dangerous driving, text: Someone drove dangerously.}
  - {theme: dangerous driving, text: The driver was drunk or on drugs., categories: [transport, shopping]}
  - {theme: dangerous driving, text: The driver was speeding or texting while driving., categories: [transport, shopping]}
  - {theme: dangerous driving, text: There was a car accident., categories: [transport, shopping]}
  - {theme: dangerous driving, text: The app distracts the user while driving., categories: [media, transport]}
  - {theme: assault and harassment, text: Someone was assaulted or threatened.}
  - {theme: assault and harassment, text: Someone was sexually harassed.}
  - {theme: assault and harassment, text: The driver was aggressive and frightening., categories: [transport, shopping]}
  - {theme: left in danger, text: The user was left somewhere unsafe.}
  - {theme: left in danger, text: The user was stranded alone at night., categories: [transport]}
  - {theme: left in danger, text: The car or driver did not match the app., categories: [transport]}
  - {theme: injury and illness, text: Someone was injured.}
  - {theme: injury and illness, text: The app made someone ill.}
  - {theme: injury and illness, text: The app causes headaches or seizures.}
  - {theme: injury and illness, text: The food made someone sick., categories: [shopping]}
  - {theme: injury and illness, text: The app gives dangerous health advice., categories: [health]}
  - {theme: unspecified, text: The user felt unsafe.}
cues:
  dangerous driving: [driving, drove, speed, reckless, red light, stop sign, drunk, texting, accident, swerv, lane, seatbelt, seat belt, brak, erratic, asleep, wrong way]
  assault and harassment: [assault, harass, threat, touch, sexual, rape, kidnap, attack, yell, scream, aggressive, creep, punch]
  left in danger: [strand, left me, left us, dropped, kicked, alone, dark, middle of, neighbo]
  injury and illness: [injur, sick, hospital, seizure, poison, allerg, burn, headache, pain]
