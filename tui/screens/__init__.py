"""The desk and its dialogs."""
