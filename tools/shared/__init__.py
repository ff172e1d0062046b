"""What tools build their findings from: quotes, subjects, periods and contrasts."""
