"""From stored reviews to sentences, topics, concerns and spam."""
