title: Discrimination
aliases: [discrimination, discriminate, discriminated, bias, bigotry, minorities]
harm: 2
summary: There is discrimination or hate.
reports: discrimination or hate by race, sex, religion, nationality, disability or orientation
claim: "There is racism, sexism or other prejudice against a group of people."
hypotheses:
  - {theme: race and nationality, text: There is racism.}
  - {theme: race and nationality, text: People are treated worse because of their skin colour.}
  - {theme: race and nationality, text: People are treated worse because of their country or language.}
  - {theme: race and nationality, text: A driver was racist., categories: [transport]}
  - {theme: sex and gender, text: There is sexism.}
  - {theme: sex and gender, text: Women are treated worse than men.}
  - {theme: sexual orientation and identity, text: There is homophobia.}
  - {theme: sexual orientation and identity, text: Gay or transgender people are treated badly.}
  - {theme: religion, text: People are treated badly because of their religion.}
  - {theme: religion, text: There is hatred of Muslims or Jews or Christians.}
  - {theme: disability and age, text: Disabled people are discriminated against.}
  - {theme: disability and age, text: People are discriminated against because of their age.}
  - {theme: hate speech, text: Hate speech is allowed.}
  - {theme: hate speech, text: Players use slurs in the chat., categories: [games]}
  - {theme: unspecified, text: People are discriminated against.}
telling_words: [racis, sexis, misogyn, homophob, transphob, antisemit, islamophob, ableis, slurs, hate speech]
cues:
  race and nationality: [racis, racial, race, black, white, skin, ethnic, country, asian, indian, african, immigra]
  sex and gender: [sexis, women, woman, female, misogyn, girl]
  sexual orientation and identity: [gay, lgbt, homophob, transphob, transgender, lesbian, queer]
  religion: [religio, muslim, islam, jew, antisemit, anti-semit, christian, hindu]
  disability and age: [disab, ableis, handicap, wheelchair, service dog, service animal, elderly, senior, ageis]
  hate speech: [hate speech, slur, nazi, bigot, hateful]
