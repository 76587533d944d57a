"""Absolutism: everyone answers a red card with yellow ones, and the Leader picks."""
