"""HTTP, WebSockets and clocks around tables.

A move travels from `sockets` to its `room`, which applies it, stores it, and only then tells each
`connection`.
"""
