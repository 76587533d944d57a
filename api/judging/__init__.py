"""Gets the referee's verdicts for rooms and callers without holding up the server."""
