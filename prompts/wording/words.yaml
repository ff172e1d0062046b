# What questions are made of. A word in none of the first three lists may be part of an app's name.

# Grammar.
glue: >-
  a an the of to for in on at by with from into about as and or but if so than that this these those it its it's is are
  was were be been being am do does did done doing has have had having i me my mine we us our ours you your they them
  their theirs he she his her there here what which who whom whose when where why how whether while will would can could
  should shall may might must i'm i'd i'll i've we're we've we'd we'll they're they've they'd they'll you're what's
  that's there's who's how's where's when's let's 's per via vs versus within among amongst between across around during
  since until because any some each every all both either other others another such own ones one s

# Says nothing about what is wanted.
filler: >-
  just only now then also too again instead same ok okay so well please thanks hey hi hello um uh hmm oh right alright
  actually really exactly roughly approximately basically honestly quickly quick simply maybe perhaps kind sort like
  thing things stuff bit currently lately recently nowadays days overall generally general specifically especially even
  ever yet already far though anyway lol btw yo cool great nice sorry mean meant rather time alone very pretty
  quite filter filtered narrow limit limited restrict restricted switch try repeat redo rerun run make let lets go going
  focus keep exclusively question query cheers dude mate team guys curious wondering wonder fyi asap seems seem sounds
  looks style

# How people ask about reviews.
asking: >-
  review reviews reviewer reviewers reviewed feedback comment comments commented commenting rating ratings rated rate
  star stars score scores user users people person customer customers player players rider riders listener listeners
  subscriber subscribers member members folks gamers passengers parents investors viewers shoppers audience community
  anyone anybody someone somebody everyone everybody anything something everything nothing app apps application game
  games product show shows showing give gives gave given giving get gets got getting gotten list tell telling told find
  found search look looking looks see seeing seen saw read pull fetch grab bring brings brought bringing dig display
  surface share provide check checking know need needs needed want wants wanted wanting help think thinks thinking
  thought thoughts feel feels feeling say says said saying talk talks talked talking mention mentions mentioned
  mentioning write writes wrote written writing report reports reported reporting complain complains complained
  complaining complaint complaints gripe gripes griping moan moaning whine whining grumble grumbling rant rants ranting
  cite cites citing claim claims claiming describe describes describing discuss discusses discussing refer refers
  referring reference references raise raised raising note noted noticed noticing experience experienced experiencing
  hit hitting affect affects affected affecting ask asks asked asking request requests requested requesting problem
  problems issue issues trouble troubles concern concerns concerning regarding related relating relate involving involve
  involves topic topics theme themes subject area areas situation story deal matter point points example examples sample
  samples quote quotes quoted verbatim verbatims evidence instance instances case cases many much more most less least
  few fewer couple several handful lot lots number numbers count counts counted total amount volume percent percentage
  proportion fraction average often frequently frequent common commonly top main major big bigger biggest largest worst
  best better worse bad good negative positive critical angry unhappy happy upset mad annoyed frustrated frustrating
  frustration frustrations annoying annoy annoys hate hates dislike dislikes love loves likes summary summarise
  summarize summarised summarized sum overview recap rundown gist explain detail details detailed breakdown break broken
  split group grouped trend trends trending chart graph plot over up down out still start started starting begin began
  first last latest recent newest new old older change changed changes changing compare compared comparing comparison
  against receive received left leave posted submitted come comes came coming happen happens happened happening real
  actual specific typical representative exact word words phrase term text contain contains containing include includes
  including included data dataset loaded wrong fix fixes fixed version versions release releases build builds month
  months week weeks day year years monthly weekly draft drafts ticket tickets reply replies opinion opinions sentiment
  take way ways use used using able possible interested idea sense picture whole entire full altogether combined no not
  yes don't doesn't didn't isn't aren't wasn't haven't hasn't can't won't boss manager vp ceo cto exec execs leadership
  stakeholders management standup meeting sprint roadmap legal engineering engineers devs developers qa jira github csv
  bullet bullets repro steps single important importantly key primary leading chief serious severe nasty nastiest usual
  recurring obvious times thousand ratio piece kinds types type sorts curious possibly likely true everywhere else ship
  shipped released launched rank ranked besides except excluding apart aside predecessor successor extent identify
  determine whether indication indications understand explanation explanations reason reasons insight insights analysis
  info information figure figures stats ballpark estimate guess put throw hand send arrive arrived land landed
  gathered collected accumulate accumulated exist exists effort according mostly mainly next fans fan
  quantity portion curve timeline trajectory series seasonal pattern patterns spike spikes differ differs difference
  differences assess evaluate investigate advise inform kindly clients client consumers excerpt excerpts snippets raw
  triage dragging prioritise prioritize deserve deserves solve solving solved resolve resolved worked unless cured
  halfway flat views perceived reveal reveals indicate indicates context presentation deck retro retrospective offsite
  wtf omg ugh tbh idk imo damn hell heck freaking literally honest approx among throughout faults defects works writeup writeups
  gone handles handling

# Words of the trade that the dictionary lacks, and that are therefore neither typos nor names of apps.
jargon: >-
  app apps laggy lagging buggy otp paywall paywalls paywalled wifi ui ux onboarding chatbot login logins logout signup
  signin passcode passkey passkeys biometric biometrics faceid touchid autoplay autopay autorenew autorenewal unsubscribe
  gdpr ccpa coppa voiceover talkback a11y kano jira github csv pdf json repro dev devs qa vp ceo cto pm ios android ipad
  iphone ipads iphones os sdk api url gps sms mms mfa sso vpn nfc qr ai bot bots matchmaking multiplayer gameplay pvp pve
  fps ping nerf nerfs nerfed gacha lootbox lootboxes microtransactions microtransaction freemium iap iaps dau mau wau
  arpu ltv nps csat cac mrr arr roi kpi kpis aso changelog hotfix rollout rollback roadmap backlog standup wishlist
  delighter delighters astroturfing astroturf brigading brigaded spammy scammy scammers scammer scammed cyberbullying
  phishing malware spyware adware hackers hacker playlist playlists podcast podcasts audiobook audiobooks emoji emojis
  gif gifs livestream unfollow dm dms inbox offline online uninstall uninstalls uninstalled uninstalling reinstall
  reinstalling sync syncing synced popup popups widget widgets carplay airplay chromecast homescreen lockscreen
  screenshot screenshots username usernames email emails checkout cashback crypto promo promos rideshare dropoff eta
  upsell upsells monetization monetisation localisation localization personalisation customisation summarise summarised
  prioritise prioritised analyse analysed categorise favourite favourites colour colours cancelled cancelling behaviour
  dataset workspace tldr avg stats verbatims gimme wanna gonna pros cons btw lol fyi asap thx yo hmm um uh ok vs mins
  unhide unmerge churned churning overcharged overcharging unplayable unskippable unreplied gamers learnability sorespot

shorthand:
  ppl: people
  luv: love
  fav: favourite
  favs: favourites
  compair: compare
  replys: replies
  cuz: because
  tix: tickets
  smth: something
  sth: something
  y: why
  n: and
  peeps: people
  wk: week
  wks: weeks
  mo: month
  mos: months
  mth: month
  mths: months
  yr: year
  yrs: years
  hrs: hours
  qtr: quarter
  yday: yesterday
  w/: with
  w/o: without
  b/w: between
  btwn: between
  abt: about
  re: about
  pls: please
  plz: please
  thx: thanks
  ty: thanks
  u: you
  r: are
  ur: your
  rn: now
  atm: now
  avg: average
  pct: percent
  num: number
  ver: version
  revs: reviews
  reqs: requests
  notifs: notifications
  probs: problems
  gimme: give me
  lemme: let me
  wanna: want to
  gonna: going to
  w: with
  str: star
  strs: stars
  dose: does
  wat: what
  wut: what
  wht: what
  hw: how
  teh: the
  b4: before
  thru: through
  whats: what's
  hows: how's
  wheres: where's
  whos: who's
  thats: that's
  theres: there's
  im: i'm
  ive: i've
  weve: we've
  theyre: they're
  theyd: they'd
  cant: can't
  wont: won't
  dont: don't
  doesnt: doesn't
  didnt: didn't
  wasnt: wasn't
  werent: weren't
  hasnt: hasn't
  wouldnt: wouldn't
  a11y: accessibility
  isnt: isn't
  arent: aren't
  havent: haven't
  couldnt: couldn't
  shouldnt: shouldn't
  todays: today's
  yesterdays: yesterday's
  tl;dr: summary
  tldr: summary
  v.: vs
  vs.: vs
  versus: vs
