"""One file a check. See registry.py."""
