"""Was it luck or skill? Grading a record with the game's advisor."""
