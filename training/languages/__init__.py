"""Teaching the multilingual top what the English encoder knows."""
