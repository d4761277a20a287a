"""From a draft's text to its fields, post, stages and hash."""
