title: Child safety
aliases: [child safety, children, child, kids, minors, teens, coppa]
harm: 3
summary: Children are harmed or at risk.
reports: harm or risk to children under 18 (an adult who is taken for a child, or a child who just uses the app, does not count)
claim: "Children are harmed or at risk. Or: Children get past the parental controls."
hypotheses:
  - {theme: unsuitable content or ads, text: Children see inappropriate content.}
  - {theme: unsuitable content or ads, text: Children are shown inappropriate ads.}
  - {theme: unsuitable content or ads, text: Children see sexual content or nudity.}
  - {theme: unsuitable content or ads, text: The app is too violent or scary for children.}
  - {theme: unsuitable content or ads, text: Children are exposed to swearing.}
  - {theme: contact with strangers, text: Strangers can contact children.}
  - {theme: contact with strangers, text: Predators or pedophiles target children.}
  - {theme: contact with strangers, text: Adults ask children for photos or dates.}
  - {theme: bullying, text: Children are bullied.}
  - {theme: bullying, text: People are mean and abusive to children.}
  - {theme: minors on adult services, text: Underage children use an app meant for adults.}
  - {theme: minors on adult services, text: The app does not check the age of its users.}
  - {theme: minors on adult services, text: Children are introduced to gambling., categories: [games]}
  - {theme: pressure to spend, text: The app pushes children to spend money.}
  - {theme: pressure to spend, text: A child made purchases without permission.}
  - {theme: pressure to spend, text: Children are scammed out of their money or items., categories: [games]}
  - {theme: compulsive use, text: Children are addicted to the app.}
  - {theme: compulsive use, text: Children waste their time and neglect their studies.}
  - {theme: children's data, text: The app collects children's personal data.}
  - {theme: children's data, text: The app spies on children through the camera.}
  - {theme: children's data, text: Children must scan their face or give an ID.}
  - {theme: failing parental controls, text: The parental controls do not work.}
  - {theme: failing parental controls, text: Children get around the limits that their parents set.}
  - {theme: failing parental controls, text: Parents cannot monitor or limit what their children do.}
  - {theme: unspecified, text: The app is not safe for children.}
  - {theme: unspecified, text: The app is bad for kids.}
telling_words: [pedophil, paedophil, pedos, predators, groom, underage, under age, minors, bullie, bully, for kids, for children, parental control]
cues:
  unsuitable content or ads: [inappropriate, innap, inapr, porn, sexual, nud, naked, violen, gore, scary, swear, curs, explicit, adult content, ads]
  contact with strangers: [pred, pedo, paedo, groom, stranger, creep, dating, daters, kidnap]
  bullying: [bully, bullie, harass, toxic]
  minors on adult services: [underage, under age, age verif, age check, gambl, casino]
  pressure to spend: [money, spend, spent, purchas, buy, pay, scam]
  compulsive use: [addict, hooked, studies, screen time, brainrot]
  children's data: [data, privacy, personal info, spy, camera, face scan, eyes]
  failing parental controls: [parental, parent control, monitor, sleep mode, supervis]
