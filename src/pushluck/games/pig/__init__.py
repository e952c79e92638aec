"""Pig: roll to build a turn total, hold to bank it, and fear the 1."""
