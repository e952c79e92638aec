"""HTTP, WebSockets and clocks around tables.

A move travels from its `session` to its `room`, which applies it, stores it, and only then tells
each `connection`.
"""
