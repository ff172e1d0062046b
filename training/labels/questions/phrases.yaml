# Model-written ways to type a period, stars or a version, marked with their normal forms.
period: |
  {named}
  {named}
  {recent}
  {recent}
  {bounded}
  {bounded}
  {bounded}
  {rare}
named: |
  {month}
  {month}( | | of |, ){year}
  {year}
  {day}
  {day}
  {quarter}( {year}| {year}| of {year}|| {otheryear})
  ({year}( |-){quarter}|back in {year}|back in {month}|{month} {otheryear}|{otheryear} {month}|{month} '[y:(19|21|22|23|24|25)]|{quarter} '[y:(21|22|23|24)]|(last|this) {month})
  (|last |this |the ){season}
  ({season} {year}|{season} of {year}|[weekend:(the weekend|last weekend|this weekend|weekend|wknd)])
  (||last |this |on ){weekday}
  {part} {whole}
  {part} {whole}
part: |
  (the |)([first:(first|opening|1st)]|[final:(last|final|closing)]) ([count=1:]{unit}|{count} {units}) (of|of|in)
  (the |)([first:(first|1st)]|[final:(last|final)]) [count=1:][week:week] of
  (the |)([half1:(first|1st|front) half]|[half2:(second|2nd|latter|last|back) half]) of
  ([early:(early|the start of|the beginning of|start of)]|[mid:(mid|mid-|the middle of)]|[late:(late|the end of|end of)])
  (the |)([second:(second|2nd)]|[third:(third|3rd)]) [count=1:][week:week] of
whole: |
  [ago:]([count=1:last]|[count=0:this]) [year:year]
  ({month}|{month}|{month} {year}|{year}|{year}|{calendar})
day: |
  ({month} {d}|{d} {month}|{d} {month}|the {d} of {month})(|| {year}| {year}|, {year})
d: |
  [d:(1|2|3|4|5|7|9|10|11|12|14|15|17|19|20|21|22|23|25|28|30|31)](||||th|st|nd|rd)
year: |
  [y:(2012|2014|2015|2016|2017|2018|2019|2020|2021|2022|2023|2024|2025|2026|2027)]
otheryear: |
  [ago:]([count=1:(last|of last)]|[count=0:(this|of this)]) [year:year]
month: |
  ([jan:(january|jan)]|[feb:(february|feb|febuary)]|[mar:(march|mar|march)]|[apr:(april|apr)]|[may:may]|[jun:(june|jun)]|[jul:(july|jul)]|[aug:(august|aug|agust)]|[sep:(september|sept|sep)]|[oct:(october|oct)]|[nov:(november|nov)]|[dec:(december|dec)])
quarter: |
  ([q1:(q1|Q1|the first quarter|1st quarter)]|[q2:(q2|Q2|the second quarter|2nd quarter)]|[q3:(q3|Q3|the third quarter|3rd quarter)]|[q4:(q4|Q4|the fourth quarter|4th quarter)]|([h1:(h1|H1)]|[h2:(h2|H2)]))
season: |
  ([spring:spring]|[summer:summer]|[autumn:(autumn|fall)]|[winter:winter])
weekday: |
  ([mon:(monday|mon)]|[tue:(tuesday|tues|tue)]|[wed:(wednesday|wed)]|[thu:(thursday|thurs|thu)]|[fri:(friday|fri)]|[sat:(saturday|sat)]|[sun:(sunday|sun)])(||||'s| night| morning)
count: |
  [count:(2|3|4|5|6|7|8|10|12|14|18|24|28|30|45|48|60|90|180|365|two|three|four|five|six|seven|eight|ten|twelve|thirty|ninety|few|couple of)]
unit: |
  ([day:day]|[week:(week|week|wk)]|[week:week]|[month:(month|month|mo|mth)]|[month:month]|[quarter:(quarter|qtr)]|[year:(year|year|yr)])
units: |
  ([day:(days|days|d)]|[day:days]|[week:(weeks|weeks|wks|w)]|[month:(months|months|mo|mos|mths)]|[month:months]|([quarter:quarters]|[hour:(hours|hrs|h)])|[year:(years|yrs)])
calendar: |
  [ago:]([count=0:(this|this|current|the current)]|[count=1:(last|last|previous|the previous|prev)]) {unit}
recent: |
  {calendar}(||||'s|s)
  {calendar}
  [past:(last|last|past|the last|the past|most recent|latest|trailing)] {count} {units}
  [past:(last|last|past|the last|the past|)] {count} {units}
  [past:(past|the past|the last)] [count=1:]{unit}
  [ago:]([count=0:(today|today's|todays|this morning|so far today)]|[count=1:(yesterday|yesterday's|yday|last night|yesterdays)])[day:]
  ([past:][count=30:(lately|recently|recent|these days)][day:]|[past:(past|last|the last)] [count=2:][week:fortnight]|[ago:][count=0:][year:(ytd|year to date|so far this year|this year so far)]|[ago:][count=0:][month:(mtd|month to date|so far this month)])
  ({count} {units} [ago:(ago|back)]|[count=1:(a|one)] {unit} [ago:ago]|[prior:(previous|prior|the previous|the preceding)] {count} {units}|the [ago:][count=2:]{unit} before last)
point: |
  ({month}|{month} {year}|{year}|{day}|{day}|{named}|{named}|{calendar}|{count} {units} [ago:ago]|{rough} {month}|{weekday}|[ago:][count=1:yesterday][day:])
rough: |
  ([early:early]|[mid:mid]|[late:late])
bounded: |
  [since:(since|since|since|starting|starting from|ever since|as of|on or after|no earlier than|going back to|sinse|snce)] {point}
  ([after:(after|after|post|later than)]|[before:(before|before|prior to|pre|earlier than|befor)]|[until:(until|till|up to|through|up until|by|on or before|no later than)]) {point}
  ([since:(since the start of|since the beginning of|after the start of|from the start of)]|[until:(before the end of|until the end of|by the end of|up to the end of)]|[before:before the start of]|[after:(after the end of|since the end of)]) ({month}|{year}|{month} {year}|{quarter} {year}|[ago:][count=0:the] {unit})
  between {between}
  (from |){range}
  (from |){range}
  [after:after] ({month} {year}|{year}|{day}) (but|and) [to:][before:before] ({month} {year}|{year}|{month})
  ((from |){point} [since:(onwards|onward|on|to now|until today|and later|to date)]|[after:after] {point} (but|and) [to:][before:before] {point})
  ([weekof:(the week of|week of|the week starting|week commencing|w/c)] {day}|[weekof:(the |)week of] {day}|(from |){d}( | )[to:(-|to|through)] {d} {month}(| {year})|{month} {d} [to:(-|to)] {d}(| {year})|between {d} [to:and] {d} {month})
  ([since:since]|[since:since]|[after:after]|[before:before]) {event}
between: |
  ({month} [to:and] {month}(| {year})|{day} [to:and] {day}|{year} [to:and] {year}|{point} [to:and] {point})
range: |
  ({month} {to} {month}(| {year})|{day} {to} {day}|{year} {to} {year}|{month} {year} {to} {month}(| {year})|{point} {to} {point})
to: |
  [to:(to|to|-|–|through|until|till|thru)]
event: |
  [unknown:(the |our |)(redesign|rebrand|relaunch|launch|outage|incident|migration|acquisition|campaign|price hike|price change|big update|last sprint|election|lockdown|merger|ui overhaul|holidays|server move|promo)]
  [unknown:(black friday|easter|thanksgiving|ramadan|diwali|launch|cyber monday|we changed the pricing|we shipped the new design|the new onboarding went live)]
rare: |
  [all:(all time|all-time|ever|any time|all dates|the whole period|the entire history|overall|to date|since the beginning|since forever|of all time|right now|at the moment|currently|now|at present)]
  [around:(before and after|before vs after|pre and post|before versus after|either side of)] ({point}|{point}|{event})
  {event}
  (|[since:since] |[before:before] )([dec:][d=25:(christmas|xmas|christmas day)]|[jan:][d=1:(new year|new year's day)]|[dec:][d=31:new year's eve]|[oct:][d=31:halloween]|[feb:][d=14:valentine's day])
  (the |)([next:(following|next)] [count=1:]{unit}|[next:][count=1:]{unit} after( that|)|[prior:(prior|preceding)] [count=1:]{unit})
  the ([prior:][count=1:]{unit}|[prior:]{count} {units}) before( that|)
  ({month} [to:(and|&)] {month}|[past:][count=1:(overnight|past day)][day:]|[past:(past|last)] [count=6:][month:half year])
stars: |
  {level}(/5|/5| out of 5)
  {level}{star}
  {level}{star}
  {level}{star}
  ([1:(1|one)]{or}[2:(2|two)]|[4:(4|four)]{or}[5:(5|five)]|[2:(2|two)]{or}[3:(3|three)]|[3:(3|three)]{or}[4:(4|four)]){star}
  ([1:][2:(negative|negative|bad|angry|low rated|low-rated|low|critical|unhappy|poor|neg|worst|furious|low star)]|[4:][5:(positive|positive|good|happy|glowing|high rated|top rated|pos|satisfied|high star|favourable)])
  ([1:][2:{two}]|[1:][2:][3:{three}]|[1:][2:][3:][4:{four}])({star} {less}| {less}{star})
  ([4:][5:{four}]|[3:][4:][5:{three}]|[2:][3:][4:][5:{two}])({star} {more}| {more}{star}|+{star})
  (under|below|rated below|rated under|less than|fewer than|lower than|<) ([1:{two}]|[1:][2:{three}]|[1:][2:{three}]|[1:][2:][3:{four}]|[1:][2:][3:][4:{five}])({star}|{star}|)
  (over|above|rated above|more than|higher than|better than|>) ([5:{four}]|[4:][5:{three}]|[3:][4:][5:{two}]|[2:][3:][4:][5:(1|one)])({star}|{star}|)
  ((at least|minimum|>=) ([4:][5:{four}]|[3:][4:][5:{three}]|[2:][3:][4:][5:{two}])|(at most|up to|no more than|<=|max) ([1:][2:{two}]|[1:][2:][3:{three}]|[1:][2:][3:][4:{four}])){star}
  (not|non|excluding|except|skip|without|no|ignore|leave out|anything but|other than) ([1:][2:][3:][4:{five}]|[2:][3:][4:][5:(1|one)]|[1:][2:][4:][5:{three}]|[1:][2:][3:][4:{five}]){star}
  (([1:][2:][3:(1-3|1 to 3|one to three|1, 2 or 3|between 1 and 3)]|[2:][3:][4:(2-4|2 to 4|between 2 and 4|two to four)]|[3:][4:][5:(3-5|3 to 5)]|[1:][5:(1 or 5|1 and 5)]|[1:][3:(1 or 3|1 and 3)]|[2:][4:(2 or 4|2 and 4)]){star}|[3:(neutral|middling|mixed|lukewarm)]|[1:1 star] (and|or) [2:2 star])
  ([2:][3:][4:2-4]|[1:][2:][3:1-3]|[3:][4:][5:3-5]){star}
level: |
  ([1:(1|1|one)]|[1:1]|[2:{two}]|[3:{three}]|[4:{four}]|[5:{five}])
two: (2|two)
three: (3|three)
four: (4|four)
five: (5|five)
or: ( or | and |-|/| & | to |- and )
less: (or less|or fewer|or lower|and below|or below|and under|or worse)
more: (or more|or higher|and above|or above|and up|or better)
star: ( star| star| star|-star| stars| stars|★|*| star| stars|(/5| out of 5| out of five| out of 5 stars| of 5|/5 stars))
versions: |
  {number}
  {which}
  ([since:(since|from|starting with|at least|>=)]|[after:(after|newer than|later than|above|post|>)]|[before:(before|older than|prior to|below|pre|earlier than|<)]|[until:(until|up to|through|<=)]) ({number}|{number}|{number}|{which})
  {number}([since:( and later| or later| or newer| and up|+| onwards| and above)]|[until:( and earlier| or older| or earlier| and below| and before)])
  (between {number} [to:and] {number}|(from |){number} [to:(to|-|through|up to|until)] {number}|[around:(before and after|before vs after)] {number})
  {number}( or | or |, | and |/){number}
  ({number}, {number}(,|) (or|and) {number}|either {number} or {number}|{number} [to:(to|-|through)] {number})
number: |
  (|||version |v|build |release )[V:8.4](||||.x| update| release)
which: |
  (the |)([latest:(latest|newest|current|new|last|most recent|recent|this)]|[previous:(previous|prior|older|old)]) (version|release|build|update|patch|one)
# The name in a phrase, and whether it is meant to be left out.
folk: (users|customers|people|reviewers|reviews|folks|players|side|only|crowd|owners)
but: |
  [not:(not|not on|not from|not in|non|outside|outside of|except|excluding|anything but|other than|apart from|everywhere but|without|besides|all but|minus)]
app_phrase: |
  [core:{app}]
  (the |our |my |their |the new |)[core:{app}]('s|’s|'| app| game| app's| mobile app| application| reviews| {folk}|)
  (the |our |)[core:({coined}|Paper|Pocket|Daily|Star|Tiny|Blue|Farm|Night) (Lantern|Garden|Bank|Run|Notes|Saga|Lite|Kids|Pay|Legends|Eats|Pro|2|Go)]('s| app| game||)
store_phrase: |
  (the |on |from |just |)[core:{store}]( {folk}| phones| devices| app| version| build| platform|)
  ({but} (the |)|[not:non-])[core:({store}|apple)]( {folk}| phones|||)
country_phrase: |
  (the |in |from |just |)[core:({country}|German|British|Indian|Canadian|United States|New Zealand|South Africa|Saudi Arabia)]( {folk}| market| store| storefront|-based|)
  ({but} (the |)|[not:non-])[core:({country}|American|British)]( {folk}|||)
  (the |)[core:((Latin|South|North|Central) America|(Southeast|South|East) Asia|(Western|Eastern) Europe|Middle East|New Mexico|Northern Ireland|West Africa)]( {folk}||)
language_phrase: |
  (in |written in |the |)[core:({language}|Italian|Dutch|Korean|Hindi)]( {folk}| speakers|-speaking| language|-language| ones|)
  ({but} |[not:non-])[core:{language}]( {folk}| speakers||)
device_phrase: |
  (a |the |on |my |)[core:({device}|iPads|tablets|Pixels|Fire tablet|Moto G|Redmi Note 12|iPhone 14 Pro Max|Oppo|Chromebook)]( {folk}| phones| phone| devices| handsets| models||)
  (Samsung [core:Galaxy( S21| S24 Ultra| A54| Tab| Fold|)]|Google [core:Pixel( 6| 7a| 9 Pro|)]|Apple [core:(iPhone|iPad)( 13| mini|)])( phones| devices| {folk}||)
  ({but} |[not:non-])[core:{device}]( phones| devices||)
# An error code in a subject, with the words that announce it. Other numbers are no codes.
words_phrase: |
  {coded}
  ({coded} (on|in|during|at|when using|with|and) {k}|{k} {coded}|{k} (fails with|shows|gives|and) {coded}|(getting|seeing|an|the) {coded}|{coded} (or|and) {coded})
  {counted}
  ({counted}|{counted} {tail}|{k} (and|or|with) {counted})
coded: |
  [core:(error|error|code|error code|err|status|fault code|error number|http|error #) ({integer}|{integer}|{lettered})]
  [core:({lettered}|{lettered}|{lettered} error|{integer} (error|errors))]
lettered: |
  ({letters}-{integer}|{letters}-{integer}|{letters}{integer}|{letters}_{integer}|{letters}-{letters}-{integer}|0x{integer}(f|a0|0005|)|(ERR|NET|AUTH|E)_(TIMEOUT|FAILED|NO_USER|CONNECTION_RESET)|{code})
counted: |
  (level|chapter|stage|season|lesson|route|version|update|windows|android|ios|iphone|pixel|galaxy s|top) {integer}( being too hard| crashing| not loading| errors|||)
  (waiting |losing |paying |only |a limit of |a |the ||)($|||){integer}( coins| gems| minutes| day trial| second ads|% fee| dollars| steps| hour wait| photos| fps|gb|hz|p video|k)
  (lag on |crashes on |no |)(iphone13|iphone15|pixel7|android14|windows11|ios17|covid19|office365|mp3|2fa|4k|5g|ps5|1v1|3d|wifi6|24/7|9.99|4.2.1|1080p|401k)( support| problems| errors||)
  ((4|6)( |-)digit (code|pin)( not arriving|)|(promo|zip|qr|verification) code (for|after|in) {integer} (percent off|minutes|tries)|errors (since|in|after) (2023|2024|version 12|10 minutes))
  {tricky}
