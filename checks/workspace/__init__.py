"""What the terminal calls: load, review, decide, stamp."""
