title: Threats of legal action
aliases: [legal threat, legal threats, legal action, threatening to sue, threats of legal or regulatory action]
harm: 2
summary: The user threatens legal action or an official complaint.
reports: that the writer will take, or has taken, legal action or a complaint to a regulator against the company
claim: "The writer will sue the company. Or: The writer reports the company to the authorities."
hypotheses:
  - {theme: lawsuits, text: The user will sue the company.}
  - {theme: lawsuits, text: The user is contacting a lawyer.}
  - {theme: class actions, text: The user wants to join a class action.}
  - {theme: regulators, text: The user is reporting the company to the authorities.}
  - {theme: regulators, text: The user complains to a consumer protection agency.}
telling_words: [sue you, sue them, sue this, sue us, will sue, to sue, suing, lawsuit, law suit, class action, lawyer, attorney, solicitor, legal action, small claims, to court, in court, consumer court, consumer forum, ombudsman, regulator, trading standards, better business, bbb, ftc, cfpb]
cues:
  lawsuits: [sue, suing, lawsuit, lawyer, attorney, solicitor, court, legal action]
  class actions: [class action]
  regulators: [ombudsman, regulator, authorit, attorney general, bbb, better business, ftc, cfpb, trading standards, consumer protection, police]
