# Well-known apps, so that a package id can be asked about by name and an app that is not loaded is recognised.
# Each entry lists the names of one app.
aliases:
  - [Facebook, fb, com.facebook.katana]
  - [Facebook Lite, fb lite, com.facebook.lite]
  - [Facebook Messenger, messenger, fb messenger, com.facebook.orca]
  - [Messenger Kids, fb kids, facebook kids, facebook messenger kids, com.facebook.talk]
  - [Instagram, insta, ig, com.instagram.android]
  - [WhatsApp, wa, com.whatsapp]
  - [Snapchat, snap, com.snapchat.android]
  - [TikTok, com.zhiliaoapp.musically]
  - [Twitter, com.twitter.android]
  - [YouTube, yt, com.google.android.youtube]
  - [Gmail, com.google.android.gm]
  - [Google Maps, gmaps, com.google.android.apps.maps]
  - [Microsoft Word, ms word, com.microsoft.office.word]
  - [Microsoft PowerPoint, powerpoint, ppt, ms powerpoint, com.microsoft.office.powerpoint]
  - [Microsoft Excel, excel, ms excel, com.microsoft.office.excel]
  - [Microsoft Teams, ms teams, com.microsoft.teams]
  - [Spotify, com.spotify.music]
  - [Netflix, com.netflix.mediaclient]
  - [Uber, com.ubercab]
  - [Uber Eats, com.ubercab.eats]
  - [Lyft, me.lyft.android]
  - [Acorns, acorn, com.acorns.android]
  - [Headspace, com.getsomeheadspace.android]
  - [Cash App, com.squareup.cash]
  - [Telegram, org.telegram.messenger]
  - [Zoom, us.zoom.videomeetings]
  - [Duolingo, duo, com.duolingo]
  - [Among Us, com.innersloth.spacemafia]
  - [PUBG Mobile, pubg, com.tencent.ig]
  - [Battlegrounds Mobile India, bgmi, com.pubg.imobile]
  - [Call of Duty, cod, codm, cod mobile, call of duty mobile, com.activision.callofduty.shooter]
  - [Free Fire, garena free fire, com.dts.freefireth]
  - [Free Fire MAX, ff max, com.dts.freefiremax]
  - [Mobile Legends, mlbb, mobile legends bang bang, com.mobile.legends]
  - [EA Sports FC Mobile, fifa, fifa mobile, fc mobile, ea fc, com.ea.gp.fifamobile]
  - [SimCity BuildIt, simcity, com.ea.game.simcitymobile_row]
  - [Candy Crush Saga, candy crush, com.king.candycrushsaga]
  - [Candy Crush Soda Saga, candy crush soda, com.king.candycrushsodasaga]
  - [Clash of Clans, coc, com.supercell.clashofclans]
  - [Clash Royale, com.supercell.clashroyale]
  - [Brawl Stars, com.supercell.brawlstars]
  - [Hay Day, com.supercell.hayday]
  - [Subway Surfers, subway surfer, com.kiloo.subwaysurf]
  - [Pokemon Go, pokémon go, pogo, pokemon, com.nianticlabs.pokemongo]
  - [Minecraft, com.mojang.minecraftpe]
  - [Genshin Impact, genshin, com.miHoYo.GenshinImpact]
  - [Honkai Star Rail, star rail, hsr, com.HoYoverse.hkrpgoversea]
  - [AFK Arena, com.lilithgame.hgame.gp]
  - [Rise of Kingdoms, rok, com.lilithgame.roc.gp]
  - [Empires & Puzzles, empires and puzzles, com.smallgiantgames.empires]
  - [Mario Kart Tour, mario kart, com.nintendo.zaka]
  - [Super Mario Run, mario run, com.nintendo.zara]
  - [Fire Emblem Heroes, fire emblem, com.nintendo.zaba]
  - [Animal Crossing, pocket camp, com.nintendo.zaca]
  - [Injustice 2, com.wb.goog.injustice.brawler2017]
  - [Plants vs Zombies, pvz, com.ea.game.pvzfree_row]
  - [8 Ball Pool, eight ball pool, com.miniclip.eightballpool]
  - [Stumble Guys, com.kitkagames.fallbuddies]
  - [Toca Boca World, toca boca, toca life, com.tocaboca.tocalifeworld]
  - [Whiteout Survival, com.gof.global]
  - [Pixel Gun 3D, pixel gun, com.pixel.gun3d]
  - [Monopoly Go, com.scopely.monopolygo]
  - [eFootball, pes, jp.konami.pesam]
  - [Marvel Snap, com.nvsgames.snap]
names: >-
  Reddit, Pinterest, LinkedIn, Tumblr, Threads, Bluesky, Mastodon, BeReal, Discord, Slack, Signal, Skype, Viber, WeChat,
  Kik, Twitch, Tinder, Bumble, Hinge, Grindr, OkCupid, Nextdoor, Quora, Flipboard, SHAREit, Outlook, Yahoo Mail,
  Dropbox, OneDrive, Google Drive, Google Photos, Google Docs, Google Meet, Notion, Evernote, Todoist, Trello, Asana,
  Canva, CapCut, Picsart, Grammarly, ChatGPT, Chrome, Firefox, Waze, Citymapper, Bolt, Grab, Ola, Didi, Airbnb,
  Booking.com, Expedia, Tripadvisor, Yelp, DoorDash, Grubhub, Deliveroo, Instacart, Postmates, Zomato, Swiggy, Amazon,
  eBay, Etsy, Temu, Shein, AliExpress, Walmart, Shopee, Flipkart, Vinted, Depop, Starbucks, McDonald's, PayPal, Venmo,
  Zelle, Revolut, Monzo, Chime, Robinhood, Coinbase, Binance, Webull, Stash, Betterment, Wealthfront, Fidelity, Klarna,
  Afterpay, Paytm, PhonePe, YNAB, Chase, Hulu, Disney+, Disney Plus, HBO Max, Prime Video, Peacock, Crunchyroll, Plex,
  Apple Music, YouTube Music, YouTube Kids, Amazon Music, Pandora, Deezer, Tidal, SoundCloud, Shazam, Audible, Kindle,
  Goodreads, Wattpad, Calm, Insight Timer, BetterHelp, Strava, Fitbit, Garmin, Peloton, MyFitnessPal, Noom, Flo, Nike
  Run Club, Runkeeper, AllTrails, Babbel, Khan Academy, Coursera, Quizlet, Photomath, ABCmouse, Life360, Zillow, Roblox,
  Fortnite, Royal Match, Coin Master, Gardenscapes, Homescapes, Fishdom, Township, Angry Birds, Temple Run, Toon Blast,
  Lords Mobile, Hero Wars, Raid Shadow Legends, Hearthstone, Wordle, Wordscapes, Ludo King, Talking Tom, Geometry Dash,
  Fruit Ninja, Farm Heroes Saga, Boom Beach, Hill Climb Racing, League of Legends, Wild Rift, Tetris, Line
# Other apps connect to these, so "paypal payments" is usually a subject.
services: >-
  facebook, paypal, venmo, gmail, dropbox, google drive, google maps, fitbit, garmin, amazon, chrome, outlook,
  apple music, onedrive, waze, zelle, cash app
# Names that are also ordinary words: "stay calm" and "the word refund" name no app.
words: >-
  calm, notion, slack, discord, chase, chime, stash, hinge, tidal, outlook, township, acorn, audible, twitch, fidelity,
  peacock, betterment, headspace, among us, excel, bolt, grab, signal, zoom, threads, snap, duo, messenger, cod, wa,
  pes, line
# Of those, the ones that are likelier to be a subject than an app that is not loaded.
features: excel, bolt, grab, signal, zoom, threads, snap, duo, messenger, cod, wa, pes, among us, headspace, audible, line
