"""Rebuilds everything in `models/`: `make train`."""
