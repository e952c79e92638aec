"""HTTP, WebSockets and clocks around tables.

A move comes in through `routes` and goes to its room in `live`, which applies it, stores it, and
only then tells its audience. Whatever is slow is left to `thinking`.
"""
