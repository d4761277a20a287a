"""The terminal: the app, the commands and what they print."""

__version__ = "0.1.0"
