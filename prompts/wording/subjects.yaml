# These fill the {s} of example questions at random, so that the router learns the question and not its subject.
things: >-
  login, ads, crashes, notifications, dark mode, the paywall, battery drain, sync, search, the checkout, refunds, pricing,
  customer support, the new design, offline mode, lag, the subscription, payments, the widget, video calls, uploads,
  the map, delivery times, matchmaking, lost progress, loading times, the tutorial, onboarding, password reset,
  verification codes, the camera, playlists, audio quality, the free trial, bans, cheaters, daily rewards, wait times,
  drivers, fees, withdrawals, the home screen, gps tracking, the watch app, backups, storage, group chats, stickers,
  the feed, recommendations, subtitles, buffering, downloads, coupons, shipping, the timer, reminders, streaks,
  level difficulty, energy, coins, the black screen, freezing, double charges, account recovery, the font size,
  bluetooth, face id, tipping, the keyboard, export, sharing, server outages, connection errors, pop ups, the update,
  graphics, controls, events, music, the price, cancellation, billing, crashing, performance, the interface, premium,
  the login bug, the crash on startup, slow loading, too many ads, pay to win, data loss, promo codes, transfers,
  lessons, workouts, the calendar, filters, messages, photos, sound, the editor, printing, hackers, spam messages,
  location, permissions, moderation, disconnects, receipts, invoices, deposits, verification, avatars, loot boxes,
  the leaderboard, the cart, bookings, alarms, attachments, contacts, voice chat, translations, casting, the microphone,
  overheating
events: >-
  got charged twice, can't log in, lost their progress, got banned, can't cancel, were overcharged, never got a code,
  can't upload photos, lost their account, were refused a refund, get logged out, had an order go missing, it keeps
  crashing, it won't open, it is too expensive, the app is slow, support never answers, it drains the battery, the sound
  cuts out, there are too many ads, the driver never came, their payment failed, it freezes, got locked out, are losing
  data, are missing purchases, deleted their history, have trouble logging in, were billed, crashed, were cancelled on,
  were billed for something they never bought, had their account wiped, never received an item, were left stranded
# Words above that are too common in questions to mark a subject by themselves.
weak: bought, item, boxes, voice, keeps, pay, win, id, face, never, open, answers, cuts, order, daily, home, free, lost, watch, wait, size, called, missing
