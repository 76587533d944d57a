"""Live rooms, for any game: stored before acknowledged, timed by the server, and shown to whoever watches."""
