# What reviewers of each kind of app talk about. The cues under `other` are said of every app, and count for none.
social:
  - my posts, followers and likes
  - the feed, reels and stories
  - my account was suspended for breaking community guidelines
  - social media, tweets and comments
  - my videos get no views on the for you page
  - camera filters and snaps with friends
  - dating profiles, swipes and matches
communication:
  - sending and receiving messages
  - video calls and voice call quality
  - my email inbox and spam folder
  - group chats, contacts and stickers
  - chat history backup and my phone number
  - joining online meetings
finance:
  - my bank account, balance and transfers
  - investing in stocks and crypto, my portfolio
  - deposits and withdrawals of my money
  - mobile banking, paying bills and depositing checks
  - loans, credit score, savings and budgeting
  - sending money from my wallet
health:
  - meditation helps my anxiety and sleep
  - tracking steps, heart rate and workouts
  - syncing my fitness watch
  - counting calories to lose weight
  - doctor appointments, therapy and prescriptions
  - tracking my runs and training plan
  - period and symptom tracking
transport:
  - the driver cancelled my ride
  - taxi fares, pickup and drop off
  - maps, directions and traffic on my route
  - bus and train times and tickets
  - booking flights and hotels, boarding pass
  - parking and renting a scooter or car
shopping:
  - my order was delivered late with items missing
  - shopping cart, checkout and shipping
  - sellers, buyers, listings and returns
  - ordering food and groceries from restaurants
  - deals, coupons and product prices
games:
  - a fun and addictive game
  - the levels are too hard without boosters
  - pay to win, gems, coins and rewards
  - matchmaking against other players
  - gameplay, characters and graphics
  - the game lags when I play
  - slots and casino spins
productivity:
  - editing documents, spreadsheets and presentations
  - notes, tasks, calendar and reminders
  - cloud storage, uploading files and folders
  - scanning and printing PDF files
  - transferring files between phones
  - typing on the keyboard with autocorrect
  - web browser tabs, passwords and VPN
media:
  - listening to songs, playlists and podcasts
  - watching movies, series and TV shows
  - reading news articles
  - streaming videos with subtitles
  - reading ebooks, comics and audiobooks
  - editing photos and videos, collages
  - live sports scores and highlights
education:
  - learning a language with daily lessons
  - my child learns reading and math
  - courses, teachers and homework
  - studying for exams with flashcards and quizzes
  - educational activities for preschool kids
other:
  - this is a great app, I love it
  - the app keeps crashing since the update
  - too many ads
  - I can't log in to my account
  - they charged me for a subscription and won't refund it
  - customer service never answers
  - the app is slow and does not work
  - terrible app, waste of time
