"""Routes, rooms, storage, the command line and the pages."""
