# What reviews are commonly about, so that none of these words is taken for a typo or for the name of an app.
>-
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
