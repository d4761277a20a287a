"""From a source's text to its facts, with their subjects, credits and disputes."""
