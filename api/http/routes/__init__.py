"""Routes only parse, call and reply."""
