"""The engine: everything that needs no terminal."""
