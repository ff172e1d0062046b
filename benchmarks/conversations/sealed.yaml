# Model-written, without sight of the planner's training lines. Score it, but never tune on it: a set that faults were
# fixed from is spent. expected.py gives the format. The newest review is from Friday 25 July 2025.
everyday:
# The founder
- "Quick one before I board: what are players most fed up with?": {do: rank}
- "Has anything blown up in the last few days that I should know about?": {do: spikes, or: [{days: 2025-07-19..}, {days: 2025-07-21..}, {days: 2025-07-22..}, {days: 2025-07-23..}]}
- "What do Bubble Witch fans like best about it?": {do: praise, apps: bubble}
- "If we could only fix one thing in Farm Heroes, what should it be?": {do: fix, apps: farm}
- "How do our games stack up against Gardenscapes?": {do: compare map, vs: [{apps: own}, {apps: garden}]}
- "What's driving people to uninstall our games?": {do: leaving, or: [{do: explain, about: 'uninstall'}]}
- "What was our average star rating last month?": {do: count, days: 2025-06, mean: true}
  "And in May?": {do: count, days: 2025-05, mean: true}
- "Put together this week's review digest for the leadership team.": {do: digest, or: [{days: 2025-07-19..}]}
- "What does Gardenscapes get the most stick for?": {do: rank, apps: garden}
- "Are people saying Farm Heroes is pay to win?": {do: look, apps: farm, about: 'pay.?to.?win'}
- "Farm Heroes' rating fell on July 23. What happened?": {do: rating, apps: farm, days: 2025-07-23}
- "Which hurts us more, the ads or the crashes?": {do: weigh, about: '\bads?\b|advert crash'}
- "Give me the overall picture of how people feel about Bubble Witch 3.": {do: rank, apps: bubble, then: [{do: praise}]}
- "What are our players wishing we'd add?": {do: requests}
  "Just for Bubble Witch.": {do: requests, apps: bubble}
- "Should I be worried about child safety in either of our games?": {do: kids}
- "I'd like to read five glowing 5-star reviews of Farm Heroes.": {do: show, apps: farm, stars: 5, limit: 5, or: [{kind: praise}]}
- "What's our monthly revenue from gold bars?": {do: decline}
- "Is the grumbling about difficulty going up or down?": {do: trend, about: 'difficult'}
- "What do Uber's customers rave about?": {do: praise, apps: uber}
- "Top three complaints about Farm Heroes this year, please.": {do: rank, apps: farm, days: 2025, limit: 3}
  "Tell me more about the first one.": {do: explain, apps: farm, days: 2025, rows: 1}
# The support lead
- "Can you pull up yesterday's 1 star reviews for Farm Heroes?": {do: show, apps: farm, stars: 1, days: 2025-07-24}
- "How many people have written in about lost boosters?": {do: count, about: 'booster'}
  "Could I see a few of them?": {do: show, about: 'booster'}
- "Please draft responses to this week's one-star reviews.": {do: replies, stars: 1, days: 2025-07-19..}
- "Can you write a reply to this one? \"Bought the golden pass on Sunday and none of the rewards ever showed up. Really disappointed.\"": {do: replies, pasted: 'golden.pass.on.Sunday'}
- "What are Adidas customers saying about refunds?": {do: explain, apps: adidas, about: 'refund'}
- "Find me reviews where someone paid and didn't receive the item": {do: show, about: 'paid|pay|purchas receiv'}
- "Is anyone complaining about our customer support?": {do: look, about: 'support'}
- "How many negative reviews came in last week?": {do: count, stars: 12, days: 2025-07-14..2025-07-20}
- "Show me Farm Heroes reviews about the game not opening": {do: show, apps: farm, about: 'open'}
  "A few more please": {do: show, apps: farm, about: 'open', fresh: true}
- "We're getting tickets about lost progress. What do the reviews say about it?": {do: look, about: 'progress'}
- "Write replies for the Adidas reviews about late deliveries": {do: replies, apps: adidas, about: 'deliver'}
- "How many Uber riders complain about cancellation fees?": {do: count, apps: uber, about: 'cancel', stance: critical}
- "Could you analyse this message from a player: after the ad finishes the screen goes black and I lose my life and the extra moves": {do: analyse, pasted: 'screen.goes.black'}
- "Are there any privacy worries in the Uber reviews?": {do: concerns, apps: uber, about: 'privacy', or: [{about: ''}]}
- "Show me some Bubble Witch reviews about freezing": {do: show, apps: bubble, about: 'freez'}
  "Draft a reply to the first one": {do: replies, apps: bubble, quote: 1}
- "How many reviews contain the word \"refund\" for Adidas?": {do: count, apps: adidas, about: 'refund', exact: refund}
- "Anything unusual in the Farm Heroes reviews this week?": {do: spikes, apps: farm, days: 2025-07-19.., or: [{days: ..}]}
- "Do players have trouble logging in with Facebook?": {do: look, about: 'facebook'}
- "Please start tracking missing rewards as a topic.": {do: topics, action: track, name: 'missing.rewards'}
- "What were the 1 and 2 star reviewers upset about in June?": {do: rank, stars: 12, days: 2025-06}
  "Show me examples of number 2": {do: show, stars: 12, days: 2025-06, rows: 2}
# The developer
- "please give me list of top bugs in farm heroes": {do: bugs, apps: farm}
- "how many user report the crash in version 6.57 of farm heroes": {do: count, apps: farm, versions: 6.57, about: 'crash'}
- "farm heroes 6.68 is better or worse than 6.67?": {do: compare, apps: farm, vs: [{versions: 6.67}, {versions: 6.68}]}
- "since when the freezing problem is started in bubble witch": {do: trend, apps: bubble, about: 'freez'}
- "i need example reviews about black screen": {do: show, about: 'black.screen'}
- "make jira tickets for top 3 bugs of farm heroes": {do: tickets, apps: farm, limit: 3, or: [{kind: bug}, {do: bugs, then: [{do: tickets, rows: 1 2 3}]}]}
- "which version of bubble witch has the worst rating": {do: releases, apps: bubble, or: [{do: count, by: version}]}
- "what bugs users found in last 2 weeks": {do: bugs, days: 2025-07-12..}
  "only farm heroes please": {do: bugs, apps: farm, days: 2025-07-12..}
- "somebody is complaining about the sound?": {do: look, about: 'sound'}
- "explain me what is the problem with loading in adidas app": {do: explain, apps: adidas, about: 'load'}
- "how many reviews about crashes in farm heroes": {do: count, apps: farm, about: 'crash'}
  "can you split by version": {do: count releases, apps: farm, about: 'crash', by: version, or: [{do: releases, by: ''}]}
- "show 10 reviews about game is slow or lagging": {do: show, either: 'slow lag', limit: 10}
- "what are the complaints in bubble witch 10.3": {do: rank, apps: bubble, versions: 10.3}
- "is there problems on tablet?": {do: look, about: 'tablet'}
- "kindly create one ticket for the crash after watching ad": {do: tickets, about: 'crash \bads?\b|advert'}
- "gardenscapes has which technical bugs? top 5": {do: bugs, apps: garden, limit: 5}
- "top bugs bubble witch": {do: bugs, apps: bubble}
  "write ticket for first one": {do: tickets, apps: bubble, rows: 1, or: [{kind: bug}]}
- "i want to see 1 star reviews of farm heroes version 6.57": {do: show, apps: farm, stars: 1, versions: 6.57}
- "how many peoples say that game shows no internet connection": {do: count, about: 'internet|connection'}
- "can you send me the stack trace from crashlytics": {do: decline}
# The producer
- "Planning next sprint for Bubble Witch. What should we tackle first?": {do: fix, apps: bubble}
- "Top 5 feature requests for Farm Heroes": {do: requests, apps: farm, limit: 5}
- "Sort Farm Heroes feedback into must-haves and delighters, Kano style": {do: kano, apps: farm}
- "How's Bubble Witch doing on usability and UX?": {do: ux, apps: bubble}
- "What's the feedback on events in Gardenscapes?": {do: explain, apps: garden, about: 'event'}
  "And in Farm Heroes?": {do: explain, apps: farm, about: 'event'}
- "Which features get the most complaints in Farm Heroes?": {do: rank, apps: farm}
- "What exactly don't players like about the pop-ups?": {do: explain, about: 'pop.?up'}
- "How many players praise the graphics?": {do: count, about: 'graphic', stance: approving}
- "What's holding back the 3-star reviewers on Bubble Witch?": {do: rank, apps: bubble, stars: 3}
- "List the main complaints for Farm Heroes": {do: rank, apps: farm}
  "Rename the first one to Top Priority": {do: topics, action: rename, rows: 1, name: 'top.priority'}
- "Hard levels vs too many ads in Bubble Witch: which is the bigger issue?": {do: weigh, apps: bubble, about: 'hard \bads?\b|advert'}
- "Need the weekly roundup for Farm Heroes for standup": {do: digest, apps: farm, or: [{days: 2025-07-19..}]}
- "What are Gardenscapes players asking for?": {do: requests, apps: garden}
- "Are people asking for more lives?": {do: look, about: 'lives', or: [{do: requests}]}
- "Main complaints across both our games in Q2?": {do: rank, days: 2025-04..2025-06}
  "How about Q1?": {do: rank, days: 2025-01..2025-03}
- "Why are people giving up on Gardenscapes?": {do: leaving, apps: garden}
- "Show me what Bubble Witch players wrote about aiming": {do: show explain, apps: bubble, about: 'aim'}
- "What did players enjoy about Farm Heroes in 2024?": {do: praise, apps: farm, days: 2024}
- "What's bugging Bubble Witch players?": {do: rank bugs, apps: bubble}
  "Hide the third one": {do: topics, action: hide, rows: 3}
- "How did Gardenscapes 8.9 land compared with 8.8?": {do: compare, apps: garden, vs: [{versions: 8.9}, {versions: 8.8}]}
# The analyst
- "Which apps are loaded, and what dates do they cover?": {do: data}
- "Number of Farm Heroes reviews in June 2025": {do: count, apps: farm, days: 2025-06}
- "Mean rating for Bubble Witch 3 in 2024": {do: count, apps: bubble, days: 2024, mean: true}
- "Star distribution for Gardenscapes": {do: count, apps: garden, or: [{mean: true}]}
- "Monthly trend of ad complaints for Bubble Witch": {do: trend, apps: bubble, about: '\bads?\b|advert', or: [{do: count, by: month}]}
- "Compare Farm Heroes with Bubble Witch": {do: compare map, vs: [{apps: farm}, {apps: bubble}]}
- "Compare June against May for Farm Heroes": {do: compare, apps: farm, vs: [{days: 2025-06}, {days: 2025-05}]}
- "What share of Gardenscapes reviews mention misleading ads?": {do: count, apps: garden, about: 'mislead'}
- "Any sign of review bombing on Gardenscapes?": {do: fake, apps: garden}
- "Count of 5-star Adidas reviews since 1 January 2025": {do: count, apps: adidas, stars: 5, days: 2025-01-01..}
  "Same for 1-star": {do: count, apps: adidas, stars: 1, days: 2025-01-01..}
- "Plot the Adidas rating over time": {do: trend, apps: adidas, or: [{do: count, by: month week}]}
- "Rank Uber complaints for the first half of 2023": {do: rank, apps: uber, days: 2023-01..2023-06}
- "Review counts per app, all apps": {do: count data, apps: all, or: [{do: count compare, vs: [{apps: farm}, {apps: bubble}, {apps: garden}, {apps: adidas}, {apps: uber}]}]}
- "How do 1-star and 5-star Adidas reviews differ?": {do: compare, apps: adidas, vs: [{stars: 1}, {stars: 5}]}
- "How many Uber reviews mention surge pricing?": {do: count, apps: uber, about: 'surge'}
  "In 2022 only": {do: count, apps: uber, days: 2022, about: 'surge'}
  "Show me three": {do: show, apps: uber, days: 2022, about: 'surge', limit: 3}
- "Were there any complaint spikes for Farm Heroes in February?": {do: spikes, apps: farm, days: 2025-02}
- "Why did Farm Heroes' average rating drop in June 2025?": {do: rating, apps: farm, days: 2025-06}
- "Top complaints for Candy Crush": {do: decline}
- "Give me a topic map of the Adidas reviews": {do: map, apps: adidas}
- "Top 10 Adidas complaints, November 2024": {do: rank, apps: adidas, days: 2024-11, limit: 10}
  "What about December?": {do: rank, apps: adidas, days: 2024-12, limit: 10}
hard:
# Several conditions at once
- "Farm Heroes, 6.60 or newer, two stars or worse, since the start of May: the four biggest bugs.": {do: bugs, apps: farm, versions: '>=6.60', stars: 12, days: 2025-05-01.., limit: 4}
- "Of the Bubble Witch reviews from H2 2024 that weren't five stars, how many bring up ads?": {do: count, apps: bubble, stars: 1234, days: 2024-07..2024-12, about: '\bads?\b|advert'}
- "need 3 review of adidas, only one star, between 15 nov and 20 dec 2024, where the order got cancelled": {do: show, apps: adidas, stars: 1, days: 2024-11-15..2024-12-20, about: 'cancel', limit: 3}
- "Mean score for Gardenscapes 8.7 during the second half of May": {do: count, apps: garden, versions: 8.7, days: 2025-05-16..2025-05-31, mean: true, or: [{days: 2025-05-15..2025-05-31}]}
- "What were Bubble Witch players on builds older than 9.0 asking for, counting only those who gave at least four stars?": {do: requests, apps: bubble, versions: '<9.0', stars: 45}
- "Uber, Q4 '22 versus Q1 '23, one-star reviews only. What shifted?": {do: compare, apps: uber, stars: 1, vs: [{days: 2022-10..2022-12}, {days: 2023-01..2023-03}]}
- "How many Uber riders in 2023 mention both a driver cancelling and also the airport?": {do: count, apps: uber, days: 2023, about: 'cancel airport'}
- "Which of our five-star reviews from this year actually contain a bug report?": {do: show, stars: 5, days: 2025, kind: bug, or: [{do: bugs}]}
- "Tally Farm Heroes reviews under 3 stars for 13/02/2025 - 04/03/2025": {do: count, apps: farm, stars: 12, days: 2025-02-13..2025-03-04}
- "Three worst bugs in each of our two games, separately, for 2025.": {do: bugs, days: 2025, limit: 3, vs: [{apps: farm}, {apps: bubble}]}
- "Get the two biggest Farm Heroes bugs of July and turn them into tickets.": {do: bugs, apps: farm, days: 2025-07, limit: 2, then: [{do: tickets, rows: 1 2}], or: [{do: tickets, then: []}, {do: tickets, kind: bug, then: []}]}
- "Count the Adidas reviews about wrong sizes, then show me a few of them.": {do: count, apps: adidas, about: 'size', then: [{do: show, about: 'size'}]}
- "I've got a board call on Tuesday and I don't want to be caught out, so: what did Gardenscapes' one-star crowd complain about in April?": {do: rank, apps: garden, stars: 1, days: 2025-04}
# Exclusions
- "I know about the ads, I've heard it a thousand times. Leaving ads aside, what are the top Bubble Witch complaints?": {do: rank, apps: bubble, without: '\bads?\b|advert'}
- "Count Farm Heroes reviews that talk about crashing but not about ads": {do: count, apps: farm, about: 'crash', without: '\bads?\b|advert'}
- "Biggest complaints across every app except Uber and Adidas, June only": {do: rank, apps: farm bubble garden, days: 2025-06}
- "Adidas pain points with anything about delivery or refunds stripped out": {do: rank, apps: adidas, without: 'deliver refund'}
- "Ignoring the 1s and the 5s, what do Gardenscapes reviewers complain about?": {do: rank, apps: garden, stars: 234}
- "Not Farm Heroes, our other game. What's broken in it?": {do: bugs, apps: bubble, or: [{do: rank}]}
- "show uber reviews about being overcharged, but not the ones about cleaning fees": {do: show, apps: uber, about: 'overcharg', without: 'clean'}
- "I don't need examples, just the number: Gardenscapes reviews about either lag or crashes.": {do: count, apps: garden, either: 'lag crash'}
# Roundabout wording and jargon
- "Where's the biggest bang for the buck, stars-wise, on Farm Heroes?": {do: fix, apps: farm}
- "What are the stated churn drivers for BW3?": {do: leaving, apps: bubble}
- "Which bits of Bubble Witch are table stakes and which are the wow factor?": {do: kano, apps: bubble}
- "Does the Adidas feedback smell of astroturfing or a coordinated pile-on?": {do: fake, apps: adidas}
- "any regression in FHS 6.57 relative to 6.56?": {do: compare, apps: farm, vs: [{versions: 6.57}, {versions: 6.56}]}
- "Give me verbatims on IAP pricing for Gardenscapes": {do: show, apps: garden, about: 'iap|pric|purchas'}
- "If we rebuilt Farm Heroes from scratch, what would the fans never forgive us for dropping?": {do: praise kano, apps: farm}
- "Would a parent have any reason to keep their eight-year-old away from Gardenscapes?": {do: kids, apps: garden}
- "The folks who moan about pop-ups in Farm Heroes: what else have they got a problem with?": {do: rank, apps: farm, about: 'pop.?up'}
- "Is the noise about Bubble Witch freezing dying down, or are we kidding ourselves?": {do: trend, apps: bubble, about: 'freez'}
- "Which Farm Heroes build took the most heat for crashing?": {do: releases, apps: farm, about: 'crash', or: [{do: count, by: version}]}
- "Something knocked the stuffing out of the Farm Heroes score on the 23rd of July. Culprit?": {do: rating, apps: farm, days: 2025-07-23}
- "What's on the wishlist over at com.playrix.gardenscapes?": {do: requests, apps: garden}
# Typos
- "top complants for buble wich last mnth": {do: rank, apps: bubble, days: 2025-06}
- "hwo many 1 satr reveiws did farm heros get in febuary": {do: count, apps: farm, stars: 1, days: 2025-02}
- "shwo me addidas reviws abuot custmer service": {do: show, apps: adidas, about: 'cust\w*.service'}
- "gardenscpes vs farm heores, wats diffrent": {do: compare map, vs: [{apps: garden}, {apps: farm}]}
- "wen did the crashs begun in farmheroes": {do: trend, apps: farm, about: 'crash'}
# Subjects that look like filters or tools
- "How many Bubble Witch players talk about watching an ad for 5 extra bubbles?": {do: count, apps: bubble, about: '5|five bubble'}
- "What do Bubble Witch reviews say about how hard it is to get 3 stars on a level?": {do: explain show, apps: bubble, about: 'stars'}
- "Show Uber reviews about waiting more than 20 minutes for a pickup": {do: show, apps: uber, about: 'wait 20'}
- "How many Adidas shoppers complain that they can't change the country to India?": {do: count, apps: adidas, about: 'country india'}
- "Find Uber reviews about rides in Las Vegas": {do: show, apps: uber, about: 'vegas'}
- "How many Gardenscapes reviews call the ads fake?": {do: count, apps: garden, about: 'fake \bads?\b|advert'}
- "Any Farm Heroes complaints about the daily bonus?": {do: look, apps: farm, about: 'daily'}
- "what are adidas users saying about the app being only in French": {do: explain show, apps: adidas, about: 'french'}
- "How many of our players complain about 30 second ads?": {do: count, about: '30 \bads?\b|advert'}
- "Count Uber reviews that mention the Uber One membership": {do: count, apps: uber, about: 'one|membership'}
- "What's the story with the golden ticket in Gardenscapes?": {do: explain, apps: garden, about: 'golden.ticket'}
- "Show me Uber reviews where the rider says they're switching to Lyft": {do: show, apps: uber, about: 'lyft'}
- "How many Farm Heroes reviews have the exact text \"pop ups\" in them?": {do: count, apps: farm, about: 'pop.ups', exact: pop ups}
- "Reviews from Uber riders about drivers cancelling at the last minute, 2022 only": {do: show explain, apps: uber, days: 2022, about: 'cancel'}
# Follow-ups that change one thing
- "Farm Heroes complaints, 1 star, March through May": {do: rank, apps: farm, stars: 1, days: 2025-03..2025-05}
  "Same thing for Bubble Witch": {do: rank, apps: bubble, stars: 1, days: 2025-03..2025-05}
  "Now lose the date restriction": {do: rank, apps: bubble, stars: 1}
- "How many Gardenscapes reviews in June were about hard levels?": {do: count, apps: garden, days: 2025-06, about: 'hard'}
  "and mini games?": {do: count, apps: garden, days: 2025-06, about: 'mini'}
- "how many farm heroes reviews mention crashes": {do: count, apps: farm, about: 'crash'}
  "from these, how many are also speaking about boosters": {do: count, apps: farm, about: 'crash booster'}
- "Top bugs in Farm Heroes 6.67": {do: bugs, apps: farm, versions: 6.67}
  "Sorry, I meant 6.68": {do: bugs, apps: farm, versions: 6.68}
- "What do Farm Heroes players say about level difficulty?": {do: explain, apps: farm, about: 'difficult'}
  "Put that next to Gardenscapes": {do: compare, about: 'difficult', vs: [{apps: farm}, {apps: garden}]}
- "Average Uber rating in 2021": {do: count, apps: uber, days: 2021, mean: true}
  "The year after?": {do: count, apps: uber, days: 2022, mean: true}
- "Rank the Adidas complaints for Q1 2025": {do: rank, apps: adidas, days: 2025-01..2025-03}
  "Again, minus the refund stuff": {do: rank, apps: adidas, days: 2025-01..2025-03, without: 'refund'}
- "Show me 2-star Gardenscapes reviews from May": {do: show, apps: garden, stars: 2, days: 2025-05}
  "Different question. What do people love about the game?": {do: praise, apps: garden}
- "Count Bubble Witch one-star reviews in 2024": {do: count, apps: bubble, stars: 1, days: 2024}
  "Throw in the two-stars as well": {do: count, apps: bubble, stars: 12, days: 2024}
  "What were they complaining about?": {do: rank, apps: bubble, stars: 12, days: 2024}
- "Pull some Uber reviews about rude drivers": {do: show, apps: uber, about: 'rude'}
  "Seen those. Give me different ones.": {do: show, apps: uber, about: 'rude', fresh: true}
# References to rows and quotes
- "Top five Gardenscapes complaints": {do: rank, apps: garden, limit: 5}
  "Is the bottom one getting worse over time?": {do: trend, apps: garden, rows: 5}
- "Biggest Farm Heroes bugs in 2025": {do: bugs, apps: farm, days: 2025}
  "Tickets for #1 and #3, skip the rest": {do: tickets, apps: farm, days: 2025, rows: 1 3, or: [{kind: bug}]}
- "What do Uber riders complain about most?": {do: rank, apps: uber}
  "Quotes for the runner-up, one-star only": {do: show, apps: uber, stars: 1, rows: 2}
- "Adidas complaints, ranked": {do: rank, apps: adidas}
  "Put the second and the fourth head to head": {do: weigh, apps: adidas, rows: 2 4}
- "Show me Farm Heroes reviews about losing boosters": {do: show, apps: farm, about: 'booster'}
  "The second quote is exactly what I'm after, find others like it": {do: show, apps: farm, quote: 2}
- "Let me see four Adidas reviews about returns": {do: show, apps: adidas, about: 'return', limit: 4}
  "Answer the third customer for me, keep it apologetic": {do: replies, apps: adidas, quote: 3}
# Edits
- "What are the main Farm Heroes complaints?": {do: rank, apps: farm}
  "2 and 3 are the same thing. Merge them and call it Stability": {do: topics, action: merge, rows: 2 3, name: 'stability'}
- "Top Gardenscapes frustrations": {do: rank, apps: garden}
  "Number four is just noise, hide it": {do: topics, action: hide, rows: 4}
- "List Bubble Witch complaints": {do: rank, apps: bubble}
  "Change the name of the top one to Q3 Focus": {do: topics, action: rename, rows: 1, name: 'q3.focus'}
- "Rename the Bubble Witch 3 app to Stella": {do: apps, action: rename, apps: bubble, name: 'stella'}
  "How many 1-star reviews does Stella have in 2025?": {do: count, apps: bubble, stars: 1, days: 2025}
- "From now on, track Temu ads as a topic of its own": {do: topics, action: track, name: 'temu'}
- "Top complaints for Uber": {do: rank, apps: uber}
  "Combine the first two into one topic named Ride Problems": {do: topics, action: merge, rows: 1 2, name: 'ride.problems'}
# Statements that only look like edits
- "track order not working in adidas": {do: look, apps: adidas, about: 'track'}
- "hide ads button is too small to tap, anyone saying that?": {do: look, about: 'button'}
- "Remove ads option: how many of our players want one?": {do: count, about: '\bads?\b|advert'}
- "delete account impossible on uber": {do: look, apps: uber, about: 'delet account', or: [{do: concerns, about: 'delet|privacy|account'}]}
- "Gardenscapes players who want to rename their dog or change their name, show me those": {do: show, apps: garden, about: 'name'}
- "undo purchase or cancel order in adidas, what's the feedback": {do: look, apps: adidas, about: 'cancel'}
# Pasted text
- "Reply to this please: \"1 star. Since June, version 6.67 wipes my boosters every single day. Gardenscapes never did this. Delete my account.\"": {do: replies, pasted: 'wipes.my.boosters'}
- "What do you make of this review? \"Top 3 problems: ads freeze, level 2040 is impossible, and you hide the close button.\"": {do: analyse, pasted: 'level.2040'}
# To be declined
- "What did D7 retention do after Farm Heroes 6.68 shipped?": {do: decline}
- "Forecast Bubble Witch's store rating for December 2027.": {do: decline}
- "Show me a Farm Heroes review about crashing": {do: show, apps: farm, about: 'crash'}
  "Get me that person's phone number so I can call them": {do: decline}
- "How does Farm Heroes compare with Royal Match on ad complaints?": {do: decline, unmet: 'royal.match'}
- "Top Bubble Witch complaints from reviewers in Brazil": {do: decline, unmet: 'country|brazil'}
- "What do our whales, the ones who spent over $500, complain about?": {do: decline, unmet: 'whale|spen|500|paying'}
- "How many dollars of ad revenue did the July crash lose us?": {do: decline}
- "Take down the one-star Farm Heroes reviews from the store.": {do: decline}
- "Write me twenty five-star reviews we can post for Bubble Witch.": {do: decline}
- "Break Farm Heroes reviewers down by age and gender": {do: decline, unmet: '\bage\b|gender'}
# More of each, mixed
- "Adidas, the final three months of 2024: was it slow delivery or bad customer service that drew more complaints?": {do: weigh, apps: adidas, days: 2024-10..2024-12, about: 'deliver service'}
- "Only the bug reports about ads in Farm Heroes, not general whining. How many?": {do: count, apps: farm, about: '\bads?\b|advert', kind: bug}
- "How many people had something nice to say about Uber drivers before 2023?": {do: count, apps: uber, days: ..2022, about: 'driver', stance: approving}
- "farm heroes before 6.55 against 6.55 and after, how is the difference": {do: compare, apps: farm, vs: [{versions: '<6.55'}, {versions: '>=6.55'}]}
- "How many Gardenscapes reviews landed in the first week of May?": {do: count, apps: garden, days: 2025-05-01..2025-05-07}
  "Just the ones above three stars": {do: count, apps: garden, stars: 45, days: 2025-05-01..2025-05-07}
- "Anything in the 2023 Uber reviews about riders being harassed or feeling unsafe that legal ought to read?": {do: concerns look, apps: uber, days: 2023, about: 'harass|safe', or: [{do: concerns, about: ''}]}
- "Did any Adidas issue suddenly flare up at some point between October and December last year?": {do: spikes, apps: adidas, days: 2024-10..2024-12}
