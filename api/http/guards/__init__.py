"""What keeps one client, or a crowd, from taking more than its share."""
