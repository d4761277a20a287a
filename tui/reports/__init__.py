"""Results as lines of text or JSON, for the commands and the app alike."""
