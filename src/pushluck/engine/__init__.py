"""A game is a pure fold over a list of steps: decisions and chance outcomes.

The engine defines that fold, and knows no game by name.
"""
