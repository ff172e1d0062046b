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
rising: |
  (getting worse|getting better|increasing|rising|going up|going down|growing|falling|declining|trending up|improving)( over time| lately|)
  (on the rise|up or down|rising or falling|becoming more common|dying down|still a problem|getting more frequent|increased|gone down|spiking)
butnot: |
  (but not|but not|and not|but not about|though not|not|rather than)
  {except}
except: |
  (other than|apart from|besides|except|except for|excluding|aside from|not counting|ignoring|leaving out|outside of)
num: |
  (2|3|3|4|5|5|6|8|10|12|20|two|three|five|ten)
ordinal: |
  (first|second|second|third|fourth|fifth|2nd|3rd|4th|last)
code: |
  (e-4012|e102|503|404|0x80070005|err_timeout|1009|524|auth-17|nw-2-5|ui3012|403)
  ({integer}|{letters}-{integer})
after: |
  (please|thanks|pls|for me|if you can|roughly)
  (, my boss needs it|, it's for a slide|. it's for the board|, just the number|, short version|. i need it by noon|, thanks|? just curious|, no rush)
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
  (for|with|inside) {brand} (sensors|devices|cards|accounts|premium|points|2 models|plus)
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
  (no (delivery|shipping|flights|transfers|calls) to|not being able to (order|register|pay|send money|sign up) from|not being available in|no servers in|needing an address in|expanding to) {country}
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
show: |
  (show me|show|find|list|give me|pull up|get me|find me)( some| a few| [limit:{num}]| the|||)
  (can you show me|can i see|let me read|i want to see|i'd like to read|could you find|dig out|bring up|fetch)( some| a few| [limit:{num}]|)
item: |
  the {place}( one| one| one|)
  the {place} (one|row|item)
  (#|number |row |no. ){digit}
  (the {place} one|[about=#1:the top one]|the {far} one)
place: |
  ([about=#1:(first|first|1st)]|[about=#2:(second|second|2nd)]|[about=#3:(third|third|3rd)]|[about=#4:(fourth|fourth|4th)]|[about=#5:(fifth|fifth|5th)]|[about=#last:last])
far: |
  ([about=#6:(sixth|6th)]|[about=#7:(seventh|7th)]|[about=#8:(eighth|8th)]|[about=#9:(ninth|9th)]|[about=#10:(tenth|10th)])
digit: |
  ([about=#1:1]|[about=#2:2]|[about=#3:3]|[about=#4:4]|[about=#5:5])
  ([about=#1:1]|[about=#2:2]|[about=#3:3]|[about=#4:4]|[about=#5:5]|[about=#6:6]|[about=#7:7]|[about=#8:8]|[about=#9:9]|[about=#10:10])
items: |
  the {place} and (the |){place}( ones||)
  the {place} and (the |){place}( ones||)
  (#{digit} and #{digit}|{digit} and {digit}|rows {digit} and {digit}|{digit}, {digit} and {digit}|{digit} & {digit})
  (the [about=#1:(first|top)] [about=#2:two]|the [about=#1:(first|top)] [about=#2:][about=#3:three])
shown: |
  [about=#all:(these|those)]
  {item}
liked: |
  [like=#all:(these|those|this|that)]
  the ([like=#1:(first|first|1st)]|[like=#2:(second|second|2nd)]|[like=#3:(third|third|3rd)]|[like=#4:(fourth|fourth|4th)]|[like=#5:(fifth|fifth|5th)]|[like=#last:last]) one
concern: |
  ([kind=privacy:(privacy|privacy|data protection|security)]|[kind=safety:(safety|physical safety)]|[kind=accessibility:(accessibility|a11y)]|[kind=discrimination:discrimination]|[kind=billing:deceptive billing]|[kind=children:child safety]|[kind=self_harm:(self-harm|self harm|suicide)])
typed: |
  ([type=bug:bug reports]|[type=request:feature requests])
pasted: |
  (: [text:{review}]|: "[text:{review}]"| "[text:{review}]")
group: |
  {part_of}
  {part_of}
  [by=version:(version|version|release|build)]
part_of: |
  ([by=country:(country|market)]|[by=month:month]|[by=year:year]|[by=app:app]|[by=store:(store|platform)]|[by=device:(device|phone)]|[by=language:language])
  ([by=week:week]|[by=day:day]|[by=quarter:quarter]|[by=os:os version]|[by=month:month])
by: |
  (by|per|for each|split by|broken down by) {group}
store: |
  (android|android|ios|ios|Android|iOS|google play|Google Play|app store|App Store|play store|iphone)
device: |
  (samsung|pixel 8|iphone 15|ipad|galaxy s23|xiaomi|huawei|Pixel|Samsung|OnePlus|iPhone 12)
os: |
  (android|Android|ios|iOS) (12|13|14|15|16|17|18.1|14.2|17.4)
country: |
  (Germany|US|UK|India|Brazil|France|Canada|Japan|Mexico|Australia|Spain|Nigeria|germany|india|uk|usa|South Korea|Poland)
language: |
  (Spanish|German|French|English|Portuguese|Japanese|spanish|french|arabic)
release: |
  (version |||)[version:{v}]
  (version |||)[version:{v}]
  the [version:(latest|newest|last|current) (version|release|build|update)]
v: |
  (|||v)(1|2|3|4|5|6|7|8|10|12|23).(0|1|2|3|4|6|9|12|45)(|||.1|.2|.0)
sides: |
  [store:(ios|iOS|iphone|app store)] (vs|or|versus|and) [store:(android|Android|google play)]
  [store:(android|Android|play store)] (vs|or|versus|and) [store:(ios|iOS)]
  [version:{v}] (vs|versus|against) [version:{v}]
  [when:({named}|{recent})] (vs|versus|compared to|against) [when:({named}|{recent})]
  [country:{country}] (vs|versus) [country:{country}]
  [stars:{stars}] (vs|versus|against) [stars:{stars}]
  [app:{app}] (vs|versus|and|against) [app:{app}]
  [app:{app}] (vs|versus|and|against) [app:{app}]
condition: |
  (for|for|in|on) [app:{app}]
  (for|for|in|on) [app:{app}]
  (for|in|on) the [app:{app}] app
  (in|among|from) [app:{app}]('s|) reviews
  {dated}
  {dated}
  {dated}
  {dated}
  (on|on|for) [store:{store}]( only|||)
  (in|among|from|within) (the |)[stars:{stars}] reviews
  (with|at|rated) [stars:{stars}]
  (rated [stars:(below|under|above) (2|3|4)]|on [os:{os}]|on [device:{device}]|in [stars:(1|2|5)/5] reviews|right now|at the moment)
  ((in|on|for) {release}|[version:(since|after|before) (version ||){v}]|in [version:{v} (and|or) (later|newer|up)])
  (in|from) [country:{country}]
  ([store:not on (ios|android)]|[cannot:(not in|except in|outside) ({year}|{month}|the US|Germany)]|(in|from) [cannot:(Europe|Asia|Latin America|the EU|Texas|London)]|[stars:(excluding|not|except) (5|five|1) star] reviews|[cannot:on weekends])
  (on [device:{device}]|on [os:{os}]|in [language:{language}] reviews|among [replied=no:unanswered] reviews|(across|for) [app=ALL:all apps]|for [app=RIVALS:(our competitors|the competition)])
  (for [app=ALL:every app] except [not_app:{app}]|for [app:{app}] and [app:{app}]|(among|from) [cannot:(paying users|new users|women|teenagers|premium subscribers|long-time users)]|for the [app:(games|finance apps|health apps|ride apps)])
dated: |
  (in|during|for|from|in) [when:{named}]
  (in the |over the |for the |||)[when:{recent}]
  [when:{bounded}]
  [when:((since|before|after|until) {digits}|between {digits} and {digits}|from {digits} to {digits}|{digits} - {digits}|{digits})]
digits: |
  ({year}-(01|03|06|10|12)-(01|09|15|28)|(01|03|11|25)/(05|12|03)/{year})
whose: |
  [app:{app}]
  [app:{app}]
  [stars:{stars}]
  [store:{store}]
before: |
  (ok|so|hey|please|quick question|hmm|right|one more thing|thanks|ok thanks|next|be honest|hi)(,|:|)
  i (have|'ve got) a (board meeting|one-to-one|call with sales|planning session|demo|retro) (on friday|tomorrow|at noon|next week).
  i (meet|see|am presenting to|report to) the (support|billing|payments|design|growth|ads|security) (leads|team|folks) (on monday|tomorrow|later).
  i'm (the new pm|new here|the support lead|a designer|the product owner).
  (billing|marketing|support|finance|design|my boss|our ceo|payments) (wants to know|is asking|asked me|needs to know):
  (just got back from holiday|sorry if this is obvious|long day|my coffee hasn't kicked in|we have planning soon|i was off sick)(,|.)
joint: |
  (, and|? and|?|, then|. also,| and|;)
narrower: |
  (just|only|now|and|what about|how about|same for|same but|ok now|and for|now only|but only|limit it to|same thing,|) {bare}(|| please| only|?| instead)
  (and |now |only |just |same but |){condition}
  (just|only|now) {bare}, {bare}
bare: |
  ([app:{app}]|[app:{app}]|[store:{store}]|[when:{named}]|[when:{recent}]|[when:{bounded}]|[stars:{stars}]( reviews| ones|)|{release}|[country:{country}])
common: |
  (login|ads|crashes|notifications|dark mode|the paywall|battery drain|sync|search|the checkout|refunds|pricing)
  (customer support|the new design|offline mode|lag|the subscription|payments|the widget|video calls|uploads|the map|delivery times|matchmaking)
  (lost progress|loading times|the tutorial|onboarding|password reset|verification codes|the camera|playlists|audio quality|the free trial|bans|cheaters)
  (daily rewards|wait times|drivers|fees|withdrawals|the home screen|gps tracking|the watch app|backups|storage|group chats|stickers)
  (the feed|recommendations|subtitles|buffering|downloads|coupons|shipping|the timer|reminders|streaks|level difficulty|energy)
  (coins|the black screen|freezing|double charges|account recovery|the font size|bluetooth|face id|tipping|the keyboard|export|sharing)
  (server outages|connection errors|pop ups|the update|graphics|controls|events|music|the price|cancellation|billing|crashing)
  (performance|the interface|premium|the login bug|the crash on startup|slow loading|too many ads|pay to win|data loss|promo codes|transfers|lessons)
  (workouts|the calendar|filters|messages|photos|sound|the editor|printing|hackers|spam messages|location|permissions)
  (moderation|disconnects|receipts|invoices|deposits|verification|avatars|loot boxes|the leaderboard|the cart|bookings|alarms)
  (attachments|contacts|voice chat|translations|casting|the microphone|overheating)
brand: |
  (Reddit|Pinterest|LinkedIn|Tumblr|Threads|Bluesky|Mastodon|BeReal|Discord|Slack|Signal|Skype)
  (Viber|WeChat|Kik|Twitch|Tinder|Bumble|Hinge|Grindr|OkCupid|Nextdoor|Quora|Flipboard)
  (SHAREit|Outlook|Yahoo Mail|Dropbox|OneDrive|Google Drive|Google Photos|Google Docs|Google Meet|Notion|Evernote|Todoist)
  (Trello|Asana|Canva|CapCut|Picsart|Grammarly|ChatGPT|Chrome|Firefox|Waze|Citymapper|Bolt)
  (Grab|Ola|Didi|Airbnb|Booking.com|Expedia|Tripadvisor|Yelp|DoorDash|Grubhub|Deliveroo|Instacart)
  (Postmates|Zomato|Swiggy|Amazon|eBay|Etsy|Temu|Shein|AliExpress|Walmart|Shopee|Flipkart)
  (Vinted|Depop|Starbucks|McDonald's|PayPal|Venmo|Zelle|Revolut|Monzo|Chime|Robinhood|Coinbase)
  (Binance|Webull|Stash|Betterment|Wealthfront|Fidelity|Klarna|Afterpay|Paytm|PhonePe|YNAB|Chase)
  (Hulu|Disney+|Disney Plus|HBO Max|Prime Video|Peacock|Crunchyroll|Plex|Apple Music|YouTube Music|YouTube Kids|Amazon Music)
  (Pandora|Deezer|Tidal|SoundCloud|Shazam|Audible|Kindle|Goodreads|Wattpad|Calm|Insight Timer|BetterHelp)
  (Strava|Fitbit|Garmin|Peloton|MyFitnessPal|Noom|Flo|Nike Run Club|Runkeeper|AllTrails|Babbel|Khan Academy)
  (Coursera|Quizlet|Photomath|ABCmouse|Life360|Zillow|Roblox|Fortnite|Royal Match|Coin Master|Gardenscapes|Homescapes)
  (Fishdom|Township|Angry Birds|Temple Run|Toon Blast|Lords Mobile|Hero Wars|Raid Shadow Legends|Hearthstone|Wordle|Wordscapes|Ludo King)
  (Talking Tom|Geometry Dash|Fruit Ninja|Farm Heroes Saga|Boom Beach|Hill Climb Racing|League of Legends|Wild Rift|Tetris|Line|Facebook|Facebook Lite)
  (Facebook Messenger|Messenger Kids|Instagram|WhatsApp|Snapchat|TikTok|Twitter|YouTube|Gmail|Google Maps|Microsoft Word|Microsoft PowerPoint)
  (Microsoft Excel|Microsoft Teams|Spotify|Netflix|Uber|Uber Eats|Lyft|Acorns|Headspace|Cash App|Telegram|Zoom)
  (Duolingo|Among Us|PUBG Mobile|Battlegrounds Mobile India|Call of Duty|Free Fire|Free Fire MAX|Mobile Legends|EA Sports FC Mobile|SimCity BuildIt|Candy Crush Saga|Candy Crush Soda Saga)
  (Clash of Clans|Clash Royale|Brawl Stars|Hay Day|Subway Surfers|Pokemon Go|Minecraft|Genshin Impact|Honkai Star Rail|AFK Arena|Rise of Kingdoms|Empires & Puzzles)
  (Mario Kart Tour|Super Mario Run|Fire Emblem Heroes|Animal Crossing|Injustice 2|Plants vs Zombies|8 Ball Pool|Stumble Guys|Toca Boca World|Whiteout Survival|Pixel Gun 3D|Monopoly Go)
  (eFootball|Marvel Snap)
chatter: |
  (We had a long (planning|strategy) (day|session)|The offsite ran late|The team met again|I spent all day in meetings)( and nobody could agree| and it got us nowhere| and everyone had an opinion|).
  (Anyway, I am behind on everything|My manager keeps asking for an update|It has been a busy stretch|I still have a deck to finish).
unwanted: |
  the ([without=#1:(first|top|biggest)]|[without=#2:second]|[without=#3:third]|[without=#last:last]) (one|row|item)
  (the [without=#1:(first|top)] [without=#2:two]|number ([without=#1:1]|[without=#2:2]|[without=#3:3]))
c_version: (in|on) [version:{v}(||.29|.14)]
c_store: (on|from the) [store:{store}]
c_country: (in|from) [country:{country}]
c_stars: with [stars:((1|2|3|4) stars|(2|3) stars or less|more than (2|3|4) stars)]
initials: (coc|fb|cod|ig|yt|rok|pvz|hsr|wa|{letters}|{letters}x)
