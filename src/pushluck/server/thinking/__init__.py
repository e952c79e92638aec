"""Bots, the coach and reviews, and the worker processes that do their slow work."""
