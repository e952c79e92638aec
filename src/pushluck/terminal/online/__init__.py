"""Playing at an online table from the terminal."""
