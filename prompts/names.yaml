# What things are called, in lower case and without spaces. Official names of countries and languages need no entry.
numbers:
  {one: 1, two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9, ten: 10, eleven: 11, twelve: 12,
  thirteen: 13, fourteen: 14, fifteen: 15, sixteen: 16, seventeen: 17, eighteen: 18, nineteen: 19, twenty: 20,
  first: 1, second: 2, third: 3, fourth: 4, fifth: 5, sixth: 6, seventh: 7, eighth: 8, ninth: 9, tenth: 10,
  thirty: 30, forty: 40, fifty: 50, sixty: 60, ninety: 90, hundred: 100, single: 1, couple: 2, pair: 2, few: 3,
  several: 5, handful: 5, dozen: 12,
  eleventh: 11, twelfth: 12, thirteenth: 13, fourteenth: 14, fifteenth: 15, sixteenth: 16, seventeenth: 17,
  eighteenth: 18, nineteenth: 19, twentieth: 20, thirtieth: 30}
stores:
  google_play: [android, droid, google, googleplay, googleplaystore, play, playstore, gplay, gp]
  app_store: [ios, iphone, apple, appstore, appleappstore, applestore, iosappstore, itunes]
categories:
  social: [dating]
  communication: [messaging, messenger, chat, email, mail]
  finance: [bank, banking, fintech, financial, money, payment, investing, trading, crypto]
  health: [fitness, wellness, meditation, medical, running, workout]
  transport: [ride, rideshare, ridesharing, ridehailing, taxi, travel, navigation, mobility]
  shopping: [delivery, retail, commerce, ecommerce, grocery]
  games: [game, gaming]
  productivity: [note, office]
  media: [music, streaming, video, news]
  education: [learning, educational]
concerns: {billing: deceptive_billing, safety: physical_safety, children: child_safety, scams: user_scams, legal: legal_threat}
devices: {samsung: galaxy, google: pixel}  # a maker, as a device field may have it
countries:
  {american: US, british: GB, canadian: CA, australian: AU, indian: IN, brazilian: BR, mexican: MX, irish: IE,
  swiss: CH, nigerian: NG, filipino: PH, german: DE, french: FR, spanish: ES, italian: IT, japanese: JP, korean: KR,
  chinese: CN, dutch: NL, russian: RU, polish: PL, turkish: TR, swedish: SE, indonesian: ID, portuguese: PT,
  vietnamese: VN, thai: TH, danish: DK, finnish: FI, greek: GR, ukrainian: UA, egyptian: EG, pakistani: PK,
  argentinian: AR, colombian: CO, austrian: AT, belgian: BE, kenyan: KE, southafrican: ZA, brit: GB, aussie: AU,
  america: US, states: US, uk: GB, britain: GB, greatbritain: GB, england: GB, russia: RU, turkey: TR, korea: KR,
  uae: AE, holland: NL, czechrepublic: CZ}
languages: {greek: el, malay: ms, mandarin: zh, farsi: fa, filipino: tl, swahili: sw}
# The names of well-known apps, so that a package id can be asked about by name.
apps:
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
