"""Pig in the terminal."""
