"""UX dimensions, their effect on ratings, and the filters that come before them."""
