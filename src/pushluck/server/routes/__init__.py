"""What clients can ask for, over HTTP and WebSockets, and the checks on the way in."""
