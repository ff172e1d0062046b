# Near-synonyms, so that the router knows a word that no example question uses. Any inflection counts.
displeasure: >-
  hate dislike loathe despise detest annoy annoyance irritate irritation frustrate frustration upset angry anger mad
  furious livid salty unhappy unhappiness dissatisfied dissatisfaction displeased disappoint disappointment complain
  complaint gripe grumble moan whine whinge rant vent nitpick bother irk peeve peeved piss rage fume infuriate
  aggravate exasperate bitch beef grievance criticise criticize criticism slam bash roast trash pain painful suck stink
  negative negativity sour sore hurt struggle suffer fed sick tired cranky grumpy disgruntled objection downside drawback
  weakness flaw shortcoming headache nuisance hassle friction letdown
pleasure: >-
  love adore enjoy praise rave appreciate cherish treasure admire applaud compliment kudos delight thrilled pleased happy
  happiest satisfied favourite favorite fave beloved strength strongest positive upside nail shine gush fond impress
  wow brag grateful thankful commend
fault: bug buggy buggiest glitch glitchy defect fault faulty broken busted borked malfunction technical failure jank janky wonky misbehave flaky
wish: want wish request crave beg plead demand suggest suggestion propose wishlist clamour clamor hope missing lacking idea desire
rise: >-
  rise rising grow growing growth increase climb surge spike soar skyrocket explode escalate uptick emerge mount
  snowball accelerate flare erupt ramp balloon jump
fall: drop dropped dropping dip dipped fall fell tank plummet plunge decline slump slide slid slip slipped sink sank crater nosedive tumble dive fade dwindle subside taper wane collapse
alarm: fire alarm alert emergency urgent panic burning meltdown crisis anomaly unusual abnormal
departure: leave leaving quit quitting uninstall churn abandon ditch defect flee bail desert attrition dump
quantity: many count number tally total percent percentage proportion fraction share quantify ratio
example: example quote verbatim sample snippet excerpt testimonial
gist: summarise summarize summary recap gist rundown lowdown overview synopsis vibe consensus takeaway
fakery: fake bot bogus phony phoney spam shill astroturf brigade brigading bomb bombing coordinated orchestrated manipulate suspicious fishy inauthentic
child: kid child children minor teen teenager toddler underage son daughter preteen predator groom pedophile paedophile youngster juvenile youth
secrecy: privacy private spy spying surveillance snoop gdpr ccpa consent breach leak harvest personal eavesdrop
deceit: scam fraud ripoff swindle trick deceive deceptive mislead misled dupe shady sneaky dishonest predatory trap
superior: boss manager vp ceo cto cpo exec executive leadership stakeholder management director board founder
rival: competitor competition competitive rival
priority: prioritise prioritize priority impact leverage payoff roi tackle
ticket: ticket jira github linear tracker
response: reply replies respond response apologise apologize apology
score: rating score star
