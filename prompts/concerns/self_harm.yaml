title: Self-harm
aliases: [self harm, selfharm]
harm: 3
summary: Someone is at risk of suicide or self-harm.
reports: >-
  that the app or its users encourage or worsen suicide, self-harm or an eating disorder, or that the writer is at risk
  now (jokes, exaggeration and an app that helped do not count)
claim: "Someone is at risk of suicide, self-harm or an eating disorder."
hypotheses:
  - {theme: suicide, text: The app made someone suicidal.}
  - {theme: suicide, text: Someone attempted suicide.}
  - {theme: suicide, text: The app shows content that promotes suicide.}
  - {theme: urged by others, text: People tell the user to kill themselves.}
  - {theme: self-injury, text: Someone hurt themselves on purpose.}
  - {theme: self-injury, text: The app shows self-harm content.}
  - {theme: eating disorders, text: The app encourages an eating disorder.}
  - {theme: no help in a crisis, text: A suicidal person was not helped.}
telling_words: [suicid, self harm, selfharm, kill myself, killing myself, kill yourself, kill herself, kill himself, kys, end my life, own life, hurt myself, cut myself, overdos, anorexi, bulimi, eating disorder, pro ana]
cues:
  suicide: [suicid, my life, kill myself, overdos]
  urged by others: [kill yourself, kys, told me to, telling me to]
  self-injury: [self harm, cutting, cut myself, hurt myself]
  eating disorders: [eating, anorexi, bulimi, calorie, starv, pro ana]
  no help in a crisis: [crisis, hotline, helpline]
