cue: kano|delighters?
examples: |
  (kano|kano analysis|kano model|run a kano|do a kano classification|kano categories|kano chart)
  (classify|sort|categorise|group|bucket) (the |)(features|topics|needs|ux dimensions) (with kano|by kano|the kano way|into must haves and nice to haves|into basics and delighters)
  (what|which features|which things) (are|is) (must haves|must-have|a must have|essential|basic expectations|non negotiable|taken for granted|hygiene factors) (and what is optional|vs nice to have|)
  (must have|must-haves|essentials|basics|needs) (vs|or|and) (nice to have|nice-to-haves|delighters|extras|wants|luxuries)
  (what|which features) (are|count as) (delighters|exciters|nice to have|attractive qualities|performance features|indifferent)
  what (do users expect|is expected) (as a minimum|by default) and what (delights|would wow|surprises) them
  (satisfiers|dissatisfiers|satisfiers and dissatisfiers|basic, performance and excitement needs)
  (is|are) {s} a (must have|must-have|delighter) (or a nice to have|)
  what's (essential|mandatory|required) and what's (just a bonus|optional|icing)
  (what|which) features (delight|excite|wow) (users|people) (vs|and which) (are|they) (just |simply |)(expected|expect|assumed)
