"""Writing to many leads at once."""
