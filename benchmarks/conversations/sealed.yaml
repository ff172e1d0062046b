# Model-written, without sight of the planner's training lines. Score it, but never tune on it: a set that faults were
# fixed from is spent. expected.py gives the format. The newest review is from Friday 25 July 2025.
everyday:
- "Morning. What's annoying our players the most?": {do: rank}
- "biggest gripes in farm heroes": {do: rank, apps: farm}
- "Give me the six loudest complaints for Bubble Witch 3.": {do: rank, apps: bubble, limit: 6}
- "what went down badly with gardenscapes players in June": {do: rank, apps: garden, days: 2025-06}
- "pain points for the Adidas app pls": {do: rank, apps: adidas}
  "only the one-star ones": {do: rank, apps: adidas, stars: 1}
- "What were Uber riders upset about in 2022?": {do: rank, apps: uber, days: 2022}
  "and 2023?": {do: rank, apps: uber, days: 2023}
- "rank our complaints over the past 30 days": {do: rank, days: 2025-06-26..}
  "examples of the top one": {do: show, days: 2025-06-26.., rows: 1}
- "what are the 2 star reviewers grumbling about": {do: rank, stars: 2}
- "Which parts of Farm Heroes get the most flak?": {do: rank, apps: farm}
- "what's broken in bubble witch": {do: bugs, apps: bubble}
- "I need the 4 most reported defects this year": {do: bugs, limit: 4, days: 2025}
- "list the glitches people hit in Farm Heroes 6.57": {do: bugs, apps: farm, versions: 6.57}
- "Adidas: most common technical problems?": {do: bugs, apps: adidas}
  "cut it to three": {do: bugs, apps: adidas, limit: 3}
- "bug leaderboard for last month": {do: bugs, days: 2025-06}
- "What's on our players' wishlist?": {do: requests}
- "what do gardenscapes users keep asking to be added": {do: requests, apps: garden}
- "five most wanted features, Bubble Witch, 2024": {do: requests, apps: bubble, days: 2024, limit: 5}
- "Any suggestions from players since the start of April?": {do: requests, days: 2025-04..}
- "cheer me up, what are we getting right": {do: praise}
- "What do the five star reviews of Farm Heroes rave about?": {do: praise, apps: farm, stars: 5}
- "things shoppers like about adidas": {do: praise, apps: adidas}
  "and dislike?": {do: rank, apps: adidas}
- "How many reviews came in last month?": {do: count, days: 2025-06}
- "number of 1* reviews for bubble witch in 2024": {do: count, apps: bubble, stars: 1, days: 2024}
- "whats our avg score in may": {do: count, days: 2025-05, mean: yes}
- "Mean star rating of Gardenscapes?": {do: count, apps: garden, mean: yes}
  "what about Adidas": {do: count, apps: adidas, mean: yes}
- "how many reviews did we get yesterday": {do: count, days: 2025-07-24}
- "count the Farm Heroes reviews with 3 stars or fewer": {do: count, apps: farm, stars: 123}
- "Star distribution for Uber": {do: count, apps: uber}
- "review volume per month for farm heroes saga": {do: count trend, apps: farm, by: month, or: [{do: trend, by: ""}]}
- "How many people reviewed Gardenscapes 8.7?": {do: count, apps: garden, versions: 8.7}
- "what share of our Q1 2025 reviews gave five stars": {do: count, stars: 5, days: 2025-01..2025-03, or: [{stars: ""}]}
- "bubble witch average rating, year by year": {do: count trend, apps: bubble, by: year}
- "total reviews across all the apps": {do: count data, apps: all}
- "Which apps have you got in here, and what dates do they cover?": {do: data}
- "how many players moan about adverts": {do: count, about: '\bad'}
- "How many Uber reviews bring up lost items?": {do: count, apps: uber, about: lost}
  "let me read a few": {do: show, apps: uber, about: lost}
- "count of farm heroes reviews about crashing in February": {do: count, apps: farm, about: crash, days: 2025-02}
- "how common are late delivery complaints at adidas": {do: count, apps: adidas, about: deliver}
- "Do many people say the levels are too hard?": {do: count, about: hard|difficult}
  "same for Gardenscapes": {do: count, apps: garden, about: hard|difficult}
- "how many reviews contain the exact phrase \"pay to win\"": {do: count, about: pay.to.win, exact: pay to win}
- "What's the deal with boosters?": {do: look, about: booster}
- "summarise what bubble witch players say about gold bars": {do: explain, apps: bubble, about: gold}
- "Walk me through the refund problem at Adidas": {do: explain, apps: adidas, about: refund}
- "why are people mad about the mini games in gardenscapes": {do: explain, apps: garden, about: mini}
- "tell me about lost progress": {do: look, about: progress}
  "is it getting worse?": {do: trend, about: progress}
- "are players having trouble connecting to Facebook": {do: look, about: facebook}
- "pull up some reviews about the game freezing": {do: show, about: freez}
  "a few more": {do: show, about: freez, fresh: yes}
- "3 quotes about rude drivers from Uber": {do: show, apps: uber, about: rude, limit: 3}
- "Let me see ten 1-star Farm Heroes reviews from July.": {do: show, apps: farm, stars: 1, days: 2025-07, limit: 10}
- "find me verbatims on misleading ads for Gardenscapes": {do: show, apps: garden, about: mislead}
- "got any nice quotes about the graphics for the store page?": {do: show praise, about: graphic}
- "read me this week's reviews": {do: show, days: 2025-07-19..}
- "Is anything blowing up right now?": {do: spikes}
- "any complaints on the rise in gardenscapes": {do: spikes, apps: garden}
- "has something new cropped up for Farm Heroes this week": {do: spikes, apps: farm, days: 2025-07-19.., or: [{days: ..}]}
- "Chart ad complaints over time for Bubble Witch": {do: trend, apps: bubble, about: '\bad'}
- "when did farm heroes players first start reporting crashes?": {do: trend, apps: farm, about: crash}
- "how has the Adidas rating moved over time": {do: trend, apps: adidas}
- "weekly trend of difficulty complaints in gardenscapes": {do: trend count, apps: garden, about: difficult, by: week}
- "Farm Heroes' stars dipped in February. Why?": {do: rating, apps: farm, days: 2025-02}
- "explain the change in our rating last month": {do: rating, days: 2025-06}
- "Farm Heroes 6.57 against 6.56": {do: compare, apps: farm, vs: [{versions: 6.57}, {versions: 6.56}]}
- "was gardenscapes 8.8 received better than 8.7?": {do: compare, apps: garden, vs: [{versions: 8.8}, {versions: 8.7}]}
- "Did crashes go down between 6.57 and 6.58 of Farm Heroes?": {do: compare, apps: farm, about: crash, vs: [{versions: 6.57}, {versions: 6.58}]}
- "put Farm Heroes next to Gardenscapes for me": {do: compare map, vs: [{apps: farm}, {apps: garden}]}
- "who gets more complaints about ads, bubble witch or farm heroes": {do: compare count, about: '\bad', vs: [{apps: farm}, {apps: bubble}]}
- "compare our June with our May": {do: compare, vs: [{days: 2025-06}, {days: 2025-05}]}
- "Which is the bigger headache for us, crashes or adverts?": {do: weigh, about: crash \bad}
- "uber: pricing vs wait times vs customer support": {do: weigh, apps: uber, about: pric wait support}
- "Where should the team spend next sprint?": {do: fix}
- "which fixes would lift Bubble Witch's rating the most": {do: fix, apps: bubble}
- "prioritise the farm heroes backlog for me, top 5": {do: fix, apps: farm, limit: 5}
- "Kano breakdown for Gardenscapes please": {do: kano, apps: garden}
- "which things are table stakes and which are delighters for our players": {do: kano}
- "score the user experience of the adidas app": {do: ux, apps: adidas}
- "What makes people uninstall our games?": {do: leaving}
- "reasons riders give for ditching Uber": {do: leaving, apps: uber}
- "Have any of our reviews raised privacy worries?": {do: concerns, about: privacy}
- "did any uber passengers report feeling physically unsafe": {do: concerns look, apps: uber, about: safe}
- "Anything in our reviews that legal ought to know about?": {do: concerns}
- "would a parent have reason to worry about Farm Heroes": {do: kids, apps: farm}
- "Do the Gardenscapes reviews look botted or coordinated?": {do: fake, apps: garden}
- "is anyone accusing adidas of fraud": {do: concerns look, apps: adidas, about: fraud|scam|decept}
- "Turn our three worst bugs into Jira tickets": {do: tickets, limit: 3, or: [{limit: 0, rows: 1 2 3}]}
- "write up a ticket for the farm heroes crash after watching an ad": {do: tickets, apps: farm, about: crash}
- "prepare responses to this week's one star reviews": {do: replies, stars: 1, days: 2025-07-19..}
- "draft 2 answers to Adidas customers complaining about returns": {do: replies, apps: adidas, about: return, limit: 2}
- "I need the weekly recap for the studio": {do: digest, or: [{days: 2025-07-19..}]}
- "weekly update on Bubble Witch in 4 bullets": {do: digest, apps: bubble, limit: 4, or: [{days: 2025-07-19..}]}
- "What do you make of this one: Level 812 locks up whenever the owl appears and I lose a life each time": {do: analyse, pasted: owl}
- "overall, how do people feel about Bubble Witch?": {do: rank, apps: bubble, then: [{do: praise}], or: [{do: count ux, then: []}]}
- "what will our ARPU be in the autumn": {do: decline}
- "thanks, that's all for now": {do: decline}
- "What do Candy Crush players complain about?": {do: decline}
- "Start tracking colour blind mode": {do: topics, action: track, name: blind}
- "farm heroes top complaints": {do: rank, apps: farm}
  "dig into number 2": {do: explain, apps: farm, rows: 2}
  "show me the actual reviews": {do: show, apps: farm, rows: 2}
- "what hurts most in Gardenscapes": {do: rank fix, apps: garden}
  "narrow that to July": {do: rank fix, apps: garden, days: 2025-07}
- "our worst bugs": {do: bugs}
  "make a ticket out of the first": {do: tickets, rows: 1, or: [{rows: "", limit: 1}]}
- "how many mention running out of lives in Bubble Witch": {do: count, apps: bubble, about: lives}
  "split by version": {do: count, apps: bubble, about: lives, by: version, or: [{do: releases, by: ""}]}
- "negative review count for Adidas in December 2024": {do: count, apps: adidas, stars: 12, days: 2024-12}
  "January?": {do: count, apps: adidas, stars: 12, days: 2025-01}
hard:
- "how many bubble witch players are fed up with the 30 second ads": {do: count, apps: bubble, about: 30 \bad}
- "Count Uber reviews about the 2 minute wait fee": {do: count, apps: uber, about: wait fee}
- "what do people say about getting 3 stars on a level": {do: look, about: star level}
- "is anybody upset that the 7 day streak resets": {do: look, about: streak}
- "complaints about the Black Friday sale in the adidas app": {do: look, apps: adidas, about: black.friday}
- "How many paid for gold bars and never received them?": {do: count, about: gold receiv|never|missing}
  "how many of them also went to customer service": {do: count, about: gold service|support}
- "uber reviews where the driver cancelled and the rider got billed anyway - how many": {do: count, apps: uber, about: cancel bill|charg}
- "how many of our reviews raise both crashes and lost boosters": {do: count, about: crash booster}
- "count reviews about ads in farm heroes": {do: count, apps: farm, about: '\bad'}
  "within that group, who also says it freezes": {do: count show, apps: farm, about: \bad freez}
  "now only 2025": {do: count show, apps: farm, about: \bad freez, days: 2025}
- "Adidas, returns or exchanges, what's the combined total?": {do: count, apps: adidas, either: return exchange}
- "how many mention either lag or battery drain": {do: count, either: lag battery}
- "I know about the ads. What else are people complaining about?": {do: rank, without: '\bad'}
- "gardenscapes top 5 issues, leaving difficulty aside": {do: rank, apps: garden, limit: 5, without: difficult}
- "how many talk about rewards but not about ads": {do: count, about: reward, without: '\bad'}
- "Uber complaints ranked": {do: rank, apps: uber}
  "drop anything to do with pricing": {do: rank, apps: uber, without: pric}
- "The players who complain about hard levels, what other gripes do they have?": {do: rank, about: hard|difficult}
- "what tends to come up alongside refunds in Uber reviews": {do: rank, apps: uber, about: refund}
- "how many gardenscapes reviews call the ads fake": {do: count, apps: garden, about: fake \bad}
- "are adidas customers saying they got fake shoes": {do: look, apps: adidas, about: fake shoe}
- "how many people say they play with their kids": {do: count, about: kid|child}
- "what do players think of the bomb levels": {do: look, about: bomb}
- "When they say \"rigged\", what do they actually mean?": {do: explain show, about: rigged}
- "break the crashing complaints in Farm Heroes down into root causes": {do: explain bugs, apps: farm, about: crash}
  "only the really furious reviewers": {do: explain bugs, apps: farm, about: crash, stars: 1, or: [{stars: 12}]}
- "what's said about boosters in Farm Heroes": {do: look, apps: farm, about: booster}
  "how does gardenscapes stack up on that?": {do: compare count, about: booster, vs: [{apps: farm}, {apps: garden}]}
- "3 biggest bugs in each of our two games": {do: bugs, limit: 3, vs: [{apps: farm}, {apps: bubble}]}
- "separate request lists for Adidas and for Uber, please": {do: requests, vs: [{apps: adidas}, {apps: uber}]}
- "Where are our rivals weak that we aren't?": {do: compare map, vs: [{apps: own}, {apps: garden}], or: [{vs: [{apps: own}, {apps: rivals}]}, {vs: [{apps: farm}, {apps: bubble}, {apps: garden}]}, {vs: [{apps: farm}, {apps: bubble}, {apps: garden}, {apps: adidas}, {apps: uber}]}]}
- "top complaints about the competition": {do: rank, apps: garden, or: [{apps: rivals}]}
- "how do 1-star and 3-star Bubble Witch reviews differ": {do: compare, apps: bubble, vs: [{stars: 1}, {stars: 3}]}
- "Uber in the first half of 2022 versus the first half of 2023": {do: compare, apps: uber, vs: [{days: 2022-01..2022-06}, {days: 2023-01..2023-06}]}
- "bubble witch before version 9.0 compared with 9.0 onwards": {do: compare, apps: bubble, vs: [{versions: <9}, {versions: ">=9"}]}
- "Which Farm Heroes build drew the most crash reports?": {do: count, apps: farm, about: crash, by: version, or: [{do: releases, by: ""}]}
- "worst rated bubble witch release ever?": {do: count, apps: bubble, by: version, or: [{do: releases, by: ""}]}
- "which month of 2024 was roughest for Bubble Witch's rating": {do: count trend, apps: bubble, days: 2024, by: month}
- "show me happy customers, 4 or 5 stars, who still report something broken": {do: show bugs, stars: 45, kind: bug}
- "how many of the gardenscapes 5-star reviews include a feature request": {do: count, apps: garden, stars: 5, kind: request}
- "Compliance asked for the complete set of Uber reviews on account deactivation, not a sample": {do: show, apps: uber, about: deactivat}
- "Did Bubble Witch have any flare-ups at any point in 2024?": {do: spikes, apps: bubble, days: 2024}
- "were there sudden surges of complaints for adidas between November and January": {do: spikes, apps: adidas, days: 2024-11..2025-01}
- "How would you answer this player? \"Spent 9.99 on the piggy bank last week and got nothing. One star until you fix it.\"": {do: replies, pasted: piggy}
- "classify this: \"merge the two teams and hide the chat, 2 stars, since March it's unusable on Android\"": {do: analyse, pasted: teams}
- "hide button doesn't work": {do: look, about: hide}
- "track order page shows nothing in adidas": {do: look, apps: adidas, about: track}
- "undo move option": {do: look requests, about: undo}
- "merge accounts fails after changing phone": {do: look, about: merg account}
- "rename profile not possible - anyone else seeing that?": {do: look, about: name}
- "list our main complaints": {do: rank}
  "fold 2 and 4 together under the name Monetisation": {do: topics, action: merge, rows: 2 4, name: ^Monetisation$}
  "no wait, take that back": {do: topics, action: undo}
- "bubble witch bugs": {do: bugs, apps: bubble}
  "the third should be called Launch failures": {do: topics, action: rename, rows: 3, name: ^Launch.failures$}
- "what frustrates farm heroes players": {do: rank, apps: farm}
  "Hide the top one, it's noise.": {do: topics, action: hide, rows: 1}
  "ok give me the ranking again": {do: rank, apps: farm}
- "top issues for us": {do: rank}
  "would it make sense to merge the first two?": {do: decline, or: [{do: weigh look, rows: 1 2}]}
- "We just acquired Gardenscapes, so mark it as ours.": {do: apps, action: own, apps: garden}
  "how many reviews do our apps have now in total": {do: count, apps: own garden}
- "how many 2 star reviews does Bubble Witch have": {do: count, apps: bubble, stars: 2}
  "rename Bubble Witch 3 to BW3": {do: apps, action: rename, apps: bubble, name: ^BW3$}
  "and how many 3 star ones does it have?": {do: count, apps: bubble, stars: 3}
- "from now on keep an eye on season pass pricing as its own topic": {do: topics, action: track, name: season.pass}
- "don't hide anything, just tell me how many complain about pop-ups": {do: count, about: pop}
- "how many DAU did the February crash lose us": {do: decline}
- "show a review about missing rewards": {do: show, about: reward}
  "what's her phone number? I want to call her": {do: decline}
- "Predict the Farm Heroes rating for December.": {do: decline}
- "what's the day-7 retention of people who left 1 star": {do: decline}
- "write me a python function that sorts a list": {do: decline}
- "Are we doing better than Royal Match on ads?": {do: decline, unmet: royal}
- "top uber complaints": {do: rank, apps: uber}
  "and for Lyft?": {do: decline}
- "bugs in homescapes last month": {do: decline}
- "what do our players in Brazil complain about": {do: decline, unmet: countr|brazil}
- "Uber 4.5 vs 4.6, which was better": {do: decline, unmet: version}
- "complaints from paying users aged over 50": {do: decline, unmet: pay|age|50}
- "average rating for farm heroes, broken out by country": {do: decline, unmet: countr}
- "how have complaints changed since we launched the rebrand": {do: decline, unmet: rebrand|date}
- "how many reviews did we get in the second week of March": {do: count, days: 2025-03-08..2025-03-14, or: [{days: 2025-03-10..2025-03-16}, {days: 2025-03-09..2025-03-15}]}
- "gardenscapes complaints for the week of 12 May": {do: rank, apps: garden, days: 2025-05-12..2025-05-18}
- "Uber's average over the final two months of 2022": {do: count, apps: uber, days: 2022-11..2022-12, mean: yes}
- "count our one stars in the first half of April": {do: count, stars: 1, days: 2025-04-01..2025-04-15}
- "adidas bugs from Nov 2024 through Feb": {do: bugs, apps: adidas, days: 2024-11..2025-02}
- "How many Bubble Witch reviews predate 2024?": {do: count, apps: bubble, days: ..2023}
- "farm heroes review count 15/01/2025 - 20/02/2025": {do: count, apps: farm, days: 2025-01-15..2025-02-20}
- "what did we score on average in the same month a year ago": {do: count, days: 2024-07, mean: yes}
- "how many reviews on tuesday": {do: count, days: 2025-07-22}
  "and the day before that?": {do: count, days: 2025-07-21}
- "uber reviews up to the end of Q3 2021, how many": {do: count, apps: uber, days: ..2021-09}
- "farm heroes bugs on anything newer than 6.60": {do: bugs, apps: farm, versions: ">6.60"}
- "how many bubble witch reviews are on 9.1, not 9.10": {do: count, apps: bubble, versions: 9.1}
- "complaints across every app apart from Uber, excluding five star reviews": {do: rank, apps: own garden adidas, stars: 1234}
- "hw many 1 str revews for gardnscapes in juen": {do: count, apps: garden, stars: 1, days: 2025-06}
- "buble wich top compliants": {do: rank, apps: bubble}
- "exmaples of frezing in farm heros": {do: show, apps: farm, about: fre+z}
- "I'm presenting to the board on Monday and our CFO keeps going on about revenue. Anyway, which bugs do Farm Heroes players hit most?": {do: bugs, apps: farm}
- "I used to work at Uber so I've seen bad reviews before. What do Bubble Witch players love?": {do: praise, apps: bubble}
- "Just back from 2 weeks off and my inbox has 300 mails. How many reviews has Farm Heroes had in total?": {do: count, apps: farm, or: [{do: data}]}
- "Support says tickets doubled and QA can't reproduce anything. Could you show me detailed reviews about the game not loading?": {do: show, about: load}
- "get the top 2 Farm Heroes bugs, see which versions they're on, and draft tickets for both": {do: bugs, apps: farm, limit: 2, then: [{do: count releases, rows: 1 2}, {do: tickets, rows: 1 2}]}
- "count the Adidas delivery complaints and then show me 4 of them": {do: count, apps: adidas, about: deliver, then: [{do: show, about: deliver, limit: 4}], or: [{do: show, limit: 4, then: []}]}
- "For June: our average rating, plus the top 3 complaints.": {do: count, days: 2025-06, mean: yes, then: [{do: rank, limit: 3}]}
- "what do Gardenscapes players like, and what do they want added?": {do: praise, apps: garden, then: [{do: requests}]}
- "five complaints for adidas": {do: rank, apps: adidas, limit: 5}
  "when did the last one on that list begin": {do: trend, apps: adidas, rows: 5}
- "what's bothering Uber users": {do: rank, apps: uber}
  "how do the second and fourth compare": {do: weigh, apps: uber, rows: 2 4}
- "show 1 star reviews about losing progress": {do: show, stars: 1, about: progress}
  "write back to the second person": {do: replies, quote: 2}
- "Uber reviews about being overcharged, a handful": {do: show, apps: uber, about: charg}
  "find others similar to the first": {do: show, quote: 1}
- "how many 1-star farm heroes reviews mention ads in 2025": {do: count, apps: farm, stars: 1, days: 2025, about: '\bad'}
  "what about crashes": {do: count, apps: farm, stars: 1, days: 2025, about: crash}
  "any star rating": {do: count, apps: farm, days: 2025, about: crash}
  "month by month": {do: count trend, apps: farm, days: 2025, about: crash, by: month}
- "gardenscapes 1 star complaints in April": {do: rank, apps: garden, stars: 1, days: 2025-04}
  "Different question: what features do people request?": {do: requests, apps: garden, or: [{apps: own}]}
- "number of reviews for Farm Heroes in March": {do: count, apps: farm, days: 2025-03}
  "sorry, I meant May": {do: count, apps: farm, days: 2025-05}
  "and our other game?": {do: count, apps: bubble, days: 2025-05}
- "how many people compliment the music": {do: count, about: music, stance: approving}
- "any safety concerns in the uber reviews": {do: concerns, apps: uber, about: safe, or: [{about: ""}]}
  "show me further ones": {do: concerns show, apps: uber, about: safe, fresh: yes, or: [{do: concerns, about: ""}]}
