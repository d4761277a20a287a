"""All input and output: files, settings, keys, journal and network."""
