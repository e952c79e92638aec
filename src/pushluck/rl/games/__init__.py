"""Each game's `ENCODING`, in a module named after the game. A new game needs nothing else."""
