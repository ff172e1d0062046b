# Model-written fillings for the slots in this folder's questions, one template a line.
howmany: |
  how many
  how many
  how many
  (what share of|what percent of|what percentage of|what fraction of|what proportion of|what % of)( the| our| all|)
  (roughly|about|exactly|approximately) how many
  (how many of our|how many of the|tell me how many|count how many|can you tell me how many|do you know how many)
reviews: |
  reviews
  reviews
  {people}
people: |
  (users|people)
  (users|people|customers|players|reviewers|riders|folks|subscribers|listeners|members|shoppers|guests|students)
show: |
  (show me|show|find|list|give me|pull up|get me|find me)( some| a few| {num}| the| all| all the| recent|)
  (can you show me|can i see|let me read|i want to see|i'd like to read|could you find|dig out|bring up|fetch)( some| a few| a handful of| {num}|)
rising: |
  (getting worse|getting better|increasing|rising|going up|going down|growing|falling|declining|trending up|improving)( over time| lately|)
  (on the rise|up or down|rising or falling|becoming more common|dying down|still a problem|getting more frequent|increased|gone down|spiking)
butnot: |
  (but not|but not|and not|but not about|though not|not|rather than)
  {except}
except: |
  (other than|apart from|besides|except|except for|excluding|aside from|not counting|ignoring|leaving out|outside of)
ranking: |
  (top|biggest|main|worst|most common) ({num} |)(complaints|issues|problems|bugs|frustrations|feature requests|pain points)
  what (do {people} complain about|are {people} unhappy about|is broken|frustrates {people}|annoys {people} most|do {people} want|do {people} love|should we fix first)
  (what are the top complaints|where are users frustrated|what else is wrong|anything on fire|what are the main issues|list the bugs|why do people leave)
leaning: |
  (what are people saying|is that true|how many reviews mention it|is that growing|is it showing up in reviews|show me some examples|how bad is it|what do users think|do the reviews back that up|is that going up too|when did it start)
concern: |
  (privacy|privacy|security|safety|accessibility|discrimination|deceptive billing|child safety|data protection|gdpr|dark pattern|physical safety)
num: |
  (2|3|3|4|5|5|6|8|10|12|20|two|three|five|ten)
ordinal: |
  (first|second|second|third|fourth|fifth|2nd|3rd|4th|last)
item: |
  the {ordinal} (one|one|one|review|quote)
  (#2|#3|#1|number 2|number 4|the top one|the bottom one|no. 3)
items: |
  the {ordinal} and (the |){ordinal}( ones|)
  (the first two|the first three|those two|#1 and #3|2 and 4|numbers 2 and 5)
shown: |
  (this|that|these|these|those|this one|that one|that review)
  {item}
code: |
  (e-4012|e102|503|404|0x80070005|err_timeout|1009|524|auth-17|nw-2-5|ui3012|403)
stars: |
  (1|2|3|4|5|one|two|three|four|five)( star|-star| stars| star|★)
  (1 or 2 star|1-2 star|4+ star|4 and 5 star|1 and 2 star|low rated|negative|positive|3 stars or less|under 3 stars)
store: |
  (android|android|ios|ios|google play|the app store|the play store|iphone)
device: |
  (samsung|pixel 8|iphone 15|ipad|galaxy s23|xiaomi|android 14|android 15|ios 17|ios 18.1|huawei|android 13)
country: |
  (germany|the us|the uk|india|brazil|france|canada|japan|mexico|australia|spain|nigeria)
version: |
  (version |v||)(8.4|2.0|6.1.3|4.12|10.2|3.7.1|5.3|12.0|1.9|7.45.2|23.11)
  (the latest version|the newest release|the last build|the current version|v6|version 9|the previous version|the latest release)
month: |
  (january|february|march|april|may|june|july|august|september|october|november|december|jan|feb|aug|sept|oct|nov|dec)
year: |
  (2015|2019|2020|2021|2022|2023|2024|2025|2026)
day: |
  ({month} (1|3|9|12|15|20|28)(|, {year}| {year})|(2|7|14|21|30) {month} {year}|{year}-(01|03|06|10)-(01|09|15|28)|(01|03|11)/(05|12|25)/{year})
when: |
  (last|this) (week|month|year|quarter)
  (yesterday|today|on monday|on tuesday|last weekend|so far this year|year to date|lately|recently|all time|right now|these days)
  (in the last|in the past|over the last|last|past|during the last) (2|3|7|14|30|90|six|two) (days|weeks|months)
  (in|since|during|before|after) ({month}|{year}|{month} {year}|q1|q3 {year}|q2 '22|h1 {year})
  (since|before|after|on|until) {day}
  (between {day} and {day}|from {day} to {day}|from {month} to {month}|between {month} and {month} {year})
  (since last week|since last month|from last year|from this month|in the first half of {year}|since the start of {year})
sides: |
  (ios|android|iphone) (vs|or|than on|versus|and) (android|ios|google play)
  {version} (vs|or|versus|against) {version}
  ({year}|{month}|this month|q1|{month} {year}) (vs|versus|compared to|against) ({year}|{month}|last month|q2|{month} {year})
  {country} (vs|or|and) {country}
  {app} (vs|or|than) {app}
condition: |
  (for|for|in|on|on the|in the) @
  (for|in|on|for the|in the) {app}( app|)
  (in|among|from|according to) {app}('s|) (reviews|users)
  {when}
  {when}
  {when}
  (on|on|for|in|from) {store}( only|)
  (on|on a|with) {device}( phones| devices|||)
  (in|among|from|within) (the |){stars} reviews
  (with|at|rated) (1 star|2 stars|3 stars|5 stars|2 stars or less|more than 3 stars|4 stars or more)
  (in|on|for|since|after|before) {version}
  (in|from) {country}
  (by|per|for each|split by|broken down by) (version|country|month|store|app|rating|device|language)
  (in total|overall|altogether|so far|across all apps|in spanish reviews|among unanswered reviews|in our app|in the reviews|for us|among {country} users|among {store} users)
whose: |
  {app}
  {app}
  {stars}
  ({store}|android|ios|german|us|spanish|unanswered|recent|{version})
  ({stars} {app}|{app} {stars})
before: |
  (ok|so|hey|please|quick question|hmm|right|one more thing|thanks|ok thanks|next|also|be honest)(,|:|)
  i (have|'ve got) a (board meeting|one-to-one|call with sales|planning session|demo|retro) (on friday|tomorrow|at noon|next week).
  i (meet|see|am presenting to|report to) the (support|billing|payments|design|growth|ads|security) (leads|team|folks) (on monday|tomorrow|later).
  i'm (writing|preparing|putting together) the (q3|q2 2022|monthly|annual) (report|review|roadmap|deck).
  i'm (the new pm|new here|the support lead|a designer|the product owner)( on {app}| for {app}|).
  (billing|marketing|legal|support|finance|design|the android team|my boss|our ceo|payments) (wants to know|is asking|asked me|needs to know)
  (just got back from holiday|sorry if this is obvious|long day|my coffee hasn't kicked in|we have planning soon|i was off sick)(,|.)
after: |
  (please|thanks|pls|for me|if you can|roughly)
  (, my boss needs it|, it's for a slide|. it's for the board|, just the number|, short version|. i need it by noon|, thanks|? just curious|, no rush)
joint: |
  (, and|? and|?|, then|. also,| and|;)
# Tails that belong to a subject, though they look like conditions.
tail: |
  (after|since|following) (the|an|a recent|every|each) update
  (on|with) (older|some|small|low-end|newer|budget) (phones|devices|tablets|screens)
  (after|for|within|every) (a few|two|30|several|5|24) (days|minutes|hours|weeks|seconds)
  (at night|at launch|on startup|every day|for days|for months|all the time|each month|the next day|at checkout|in the background|for no reason|on wifi|over time at home|in some countries|from other users|by default|in the free version)
do: |
  (add a dark theme|bring back the old layout|remove the ads|support tablets|export to csv|lower the price|add more levels|turn off autoplay|sync across devices|let them pay by card|work offline|undo a move|block other users|sort by date|add hindi)
events: |
  (were|got) (charged after cancelling|billed twice|banned for no reason|locked out after a reset|refused a refund|kicked mid match|sent the wrong item|left waiting for hours|charged $9.99 without asking|scammed by a seller|stuck on level 30|signed out every day|double booked|matched with bots)
  (can't|cannot|couldn't) (sign in|reset their password|cancel the subscription|open attachments|hear any sound|add a card|delete their account|reach support|get past the first screen|connect their watch|find their order|update the app)
  (lost|have lost) (their streak|all their notes|money|their saved games|access to premium|photos after syncing)
  (never got|didn't receive|never received|are still waiting for) (their order|a refund|the verification email|their reward|a reply from support|the coins they paid for)
  (tried support|contacted support|asked for a refund|had to reinstall|paid and got nothing|missed a flight|waited over an hour|see a blank page|switched phones and lost data|had a ride cancelled|had their card declined|find it confusing|think it is overpriced)
  (were|got|have been) (left stranded|overcharged|locked out|cancelled on|ignored by support|ripped off|let down|turned away|dropped off in the wrong place|put on hold|logged out|billed for something they never bought|sent to the wrong address|suspended|downgraded|stood up)
  (had|have had) (their account wiped|an order go missing|their money held|trouble logging in|a payment fail|their history deleted|to pay twice|their booking changed)
hyphened: |
  (no-shows|no-reply emails|sign-in|log-out|pop-up|check-in|auto-renewal|drop-off|in-app purchase|top-up|two-step login|opt-out|non-delivery|add-on|over-billing|time-out)
# Subjects that sound like a concern, and are not the name of one.
grave: |
  (overcharging|double billing|toxic chat|cheating|rudeness|trolling|hidden charges|price gouging|bans|censored words|bots|greed|false reports|griefing)
# What makes a subject run on.
further: |
  (so that|so|because|when|after|even though|although|until|before|while|whenever) they {e}
  (so that|because|when|after|even though|but|while|or saying that) {clauses}
  (because of|due to|leading to|caused by|despite|instead of|along with no fix for|followed by|without) {simple}
  (, or|, and| or| and|,|, and then) {wording}
  (, or|, and| or| and|,) {long}
  (that is|that are|which is|, or that are|, often|, seen as|, described as) (misleading|unfair|too slow|useless|a scam|hard to find|wrong|biased|greedy)
  (on|for|in|of|with|from) ({short}|the {short}|their {short})
  (for|in|with|inside|from) @ (sensors|devices|cards|accounts|premium|points|2 models|plus)
  (in|from|with|to) (the|their own|another|a separate|the other|{brand}'s) (app|game|wallet app|store)
  (as well|properly|at all|well enough|for too long|compared with the old one|compared to before|held up|more often than it should|they should have|or making things worse)
clauses: |
  (the app|it|the game) (keeps crashing|won't open|is too slow|logs them out|eats their battery|freezes on launch|is too expensive|is pay to win|stopped working|is full of ads|used to be better|takes too much space|is hard to use|doesn't work offline)
  (the driver never came|support never answers|the food was cold|the code never arrives|prices went up|the ads are too loud|the levels are rigged|their order was late|the map is wrong|notifications come too late|the text is too small|the trial is too short|there are too many steps|nothing loads)
  they {e}
# Subjects with words that elsewhere are conditions, names of apps or the way to ask for another tool.
tricky: |
  (the |a |)(7|14|30|60|90|3|two)( |-)(day|minute|second|hour|month|week) (trial|wait|limit|ads|cooldown|return window|lock|hold|delay|cancel window|refund policy)
  (android|ios|windows|ipados) (9|11|12|13|16|17|18) (support|compatibility|problems|bugs|crashes|widgets|issues|not being supported|breaking the app)
  (an |a |the |no |a better |a proper |lack of a )(ipad|android|iphone|tablet|mac|desktop|web|windows|linux|apple watch|android tv|wear os|chromebook) (version|app|layout|client|support|mode)
  (samsung|pixel|huawei|xiaomi|iphone|ipad|galaxy watch|android auto|carplay|fitbit|garmin|chromecast|alexa|siri) (support|compatibility|sync|pairing|integration|problems|not connecting)
  {brand} (integration|login|sign-in|sync|support|payments|linking|import|connection|not connecting|sharing)
  (login|signing in|paying|syncing|sharing|linking|connecting) (with|to|through|via) {brand}
  (being worse than|missing features of|copying|switching from|being forced to use|needing an account with) {brand}
  (apple pay|google pay|face id|touch id|apple health|google fit|google drive|icloud|apple wallet|game center|play games|upi|venmo|klarna|paypal|siri shortcuts)( support| not working| failing|||)
  (spanish|german|hindi|french|arabic|english|japanese|portuguese) (subtitles|translation|language support|dubbing|audio|voices|lessons|keyboard|content|dubs)
  (not being available|missing content|no servers|higher prices|no support|not working) (outside the us|in their country|in some regions|abroad|in europe)
  (indian|european|asian|us|brazilian|uk|african) (servers|payment methods|phone numbers|bank accounts|pricing|holidays)
  (fake|bogus|spam|bot|scam|duplicate|paid|suspicious) (profiles|accounts|players|listings|discounts|messages|sellers|opponents|ads|offers|orders|calls|likes|jobs|charges)
  (bots|spam|spammers|scammers|fraud|scams|hackers|harassment|bullying|racism|predators|fakes) (in|on) (chat|the feed|lobbies|ranked games|comments|groups|the marketplace|direct messages)
  (misleading|deceptive|hidden|false|shady|unfair|dishonest|predatory) (ads|prices|offers|fees|promotions|descriptions|photos|discounts|renewals|monetisation|rewards)
  (privacy|security|safety|accessibility|child safety|discrimination|tracking|data collection|fake reviews|spam|scams|bugs|glitches|usability|user experience|parental controls|dark patterns)( concerns| problems| settings| worries||||)
  (rating|review|star|feedback) (prompts|nags|requests|pop-ups|system|reminders|begging)
  (being asked|being nagged|being forced|constant requests) (to rate the app|for five stars|to leave a review|for a 5 star rating)
  (seller|driver|product|player|host) (ratings|reviews|scores|rankings|stars)( being unfair| going missing||)
  (the |)(latest|new|last|recent|forced|big|frequent) (update|updates|redesign|layout|interface|patch)( breaking things| being worse| removing features|||)
  (the |)(old|previous|free|paid|lite|pro|premium|classic|beta|mobile) version( back| being better| being limited||)
  (daily|weekly|monthly|yearly|annual|weekend|christmas|summer|black friday|halloween|ramadan|new year) (rewards|limits|fee|plan|events|challenges|reports|summary|digest|sale|goals|charts|view)
  (trend|history|progress|sleep|price|weight) (charts|graphs|over time view|timeline|reports|summaries|comparison)
  (support|help desk|raffle|train|event) tickets( going unanswered| being closed||)
  (slow|canned|automated|rude|copy-pasted|no) (replies|responses|answers) (from support|from sellers|from the developer|to emails|)
  (players|teammates|drivers|users|people|opponents|friends|hosts|customers) (leaving|quitting|cancelling|going afk|cheating|being rude|not replying|ghosting)( mid game| early| at the last minute||)
  (toxic|rude|abusive|inactive|bad|unskilled|new|high level|paying) (players|users|people|teammates|members|customers)( ruining games| being favoured||)
  (surge|rising|increased|dropping|falling|spiking) (pricing|prices|fees|frame rates|ping|calls|difficulty)
  (price|fee|lag|ping|difficulty|fps) (increase|increases|spikes|drops|hikes|rise|jumps)
  (the |)(top|first|second|last|bottom|third) (bar|level|screen|lesson|episode|menu|order discount|step|page)( being broken||)
  (level 50|chapter 3|season 2|2fa|4k video|5g|3d touch|1v1 mode|the $4.99 fee|the 30% cut|100 coins|24 hour format|two factor codes|one tap checkout|3 star levels|5 lives|top 10 lists|120hz)
  (a way|an option|the ability|a setting|a button) to (compare|rank|count|export|summarise|hide|merge|rename|track|undo|filter|sort|reply to|delete) (items|prices|messages|lists|workouts|orders|entries|reviews)
  (what|how|where|when|why) (the app recommends|prices are shown|their money went|points expire|ads appear|levels are ranked|orders get cancelled)
  (uninstalling|cancelling|deleting the account|leaving groups|switching plans|quitting a match)( being hard| not working| being impossible||)
  (app|game|data|search|customer|user|the app's|product) (quality|size|speed|usage|results|service|support|interface|stability|performance|problems|issues|errors|not working|being broken)
  (lost|missing|wrong|stolen|frozen|held) (money|revenue|sales|earnings|downloads|profits|funds|payouts)
