"""Finding sentences and reviews, by meaning and by their words."""
