"""The store for several servers. It needs the `postgres` extra, so import it only when asked."""
