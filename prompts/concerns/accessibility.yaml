title: Accessibility
aliases: [accessibility, accessible, a11y, disability, disabilities, disabled]
summary: The app is not accessible to people with an impairment.
reports: a barrier for people with a disability or poor sight or hearing
claim: "The app is hard to use for people with a disability or poor eyesight."
hypotheses:
  - {theme: screen readers, text: The app does not work with a screen reader.}
  - {theme: screen readers, text: Blind people cannot use the app.}
  - {theme: screen readers, text: VoiceOver or TalkBack cannot read the buttons.}
  - {theme: low vision, text: The text is too small to read.}
  - {theme: low vision, text: The app is hard to see with poor eyesight.}
  - {theme: low vision, text: The contrast is too low to read.}
  - {theme: colour blindness, text: Colour blind people cannot tell the colours apart.}
  - {theme: hearing, text: Deaf or hard of hearing people cannot use the app.}
  - {theme: hearing, text: Captions or subtitles are missing.}
  - {theme: flashing and motion, text: Flashing lights may cause seizures or migraines.}
  - {theme: flashing and motion, text: The animation causes motion sickness.}
  - {theme: movement and mobility, text: The controls are hard to use with arthritis or shaky hands.}
  - {theme: movement and mobility, text: Wheelchair users or disabled riders are not served., categories: [transport, shopping]}
  - {theme: movement and mobility, text: A service dog was refused., categories: [transport, shopping]}
  - {theme: unspecified, text: The app is not accessible to disabled people.}
telling_words: [voiceover, talkback, screen reader, visually impair, low vision, blind user, blind people, colour blind, color blind, colourblind, colorblind, deaf, hard of hearing, wheelchair, service dog, service animal, epilep]
cues:
  screen readers: [voiceover, voice over, talkback, screen reader, braille, unlabel]
  low vision: [small, tiny, font, contrast, eyesight, low vision, larger, bigger, zoom]
  colour blindness: [colorblind, colourblind, color blind, colour blind]
  hearing: [deaf, hearing, caption, subtitle, transcript]
  flashing and motion: [flash, strob, seizure, epilep, migraine, dizzy, motion, vertigo]
  movement and mobility: [wheelchair, walker, service dog, service animal, guide dog, arthrit, tremor, mobility, handicap]
