"""Reading other languages: a frozen model from the hub, and a small trained top that speaks as the English encoder."""
