"""Two answers and a question to named evidence."""
