# Model-labelled, by reading what `python -m benchmarks.incident_candidates` prints, before any replay.
# An incident is one new event that several reviewers describe. Its days are those on which they do.
tuning:
  com.playrix.homescapes:
    - {first: 2025-06-19, last: 2025-06-27, what: an update redrew the board}
  com.scopely.monopolygo:
    - {first: 2025-06-25, last: 2025-06-25, what: an error at start}
    - {first: 2025-07-01, last: 2025-07-04, what: a season ended with albums unfinished}
    - {first: 2025-07-08, last: 2025-07-10, what: a wave of suspended accounts}
  com.innersloth.spacemafia: []
  com.ea.game.simcitymobile_row:
    - {first: 2025-06-12, last: 2025-06-14, what: crashes}
    - {first: 2025-06-24, last: 2025-07-03, what: an update with daily assignments}
  com.pixel.gun3d: []
  com.igg.android.lordsmobile: []
  com.nexters.herowars:
    - {first: 2025-01-15, last: 2025-01-23, what: the tower was reworked}
    - {first: 2025-03-17, last: 2025-03-25, what: the arena was reworked}
    - {first: 2025-07-09, last: 2025-07-25, what: play needs consent to share data}
held out:
  com.playrix.gardenscapes:
    - {first: 2025-07-19, last: 2025-07-25, what: an update redrew the board}
  com.playrix.township:
    - {first: 2025-06-05, last: 2025-06-10, what: it demands an update that does not exist}
  com.king.candycrushsodasaga:
    - {first: 2025-06-27, last: 2025-06-29, what: the free half hour was removed}
    - {first: 2025-07-12, last: 2025-07-24, what: ads give no reward}
  com.king.farmheroessaga:
    - {first: 2025-07-22, last: 2025-07-25, what: it does not open}
  com.moonactive.coinmaster: []
  com.outfit7.mytalkingtom2: []
  com.smallgiantgames.empires: []
  com.wb.goog.injustice.brawler2017:
    - {first: 2024-10-30, last: 2024-11-02, what: honest raids are taken for cheating}
    - {first: 2024-12-18, last: 2024-12-18, what: hours of maintenance}
