"""The decision record: its schema, signature and the state derived from it."""
