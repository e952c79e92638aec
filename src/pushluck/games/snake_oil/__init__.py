"""Snake Oil: everyone draws from their own bag at once, for nine rounds.

Start with `rounds`, which lists a round's steps, and `flow`, which runs them. Sections such as
§5.2 refer to the rules in docs/snake-oil.md.
"""
