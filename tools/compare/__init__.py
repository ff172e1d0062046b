"""Apps, versions, periods and topics, side by side."""
