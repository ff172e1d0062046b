"""Telling the team before they ask: signs of trouble, the incidents they belong to, and the alerts."""
