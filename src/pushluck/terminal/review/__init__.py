"""A review in the terminal."""
