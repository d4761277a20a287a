"""Word lists, by language. Data only."""
