"""Tables in memory: their commands, their audience and their timers."""
