"""Absolut överens: partners score for each answer that both wrote."""
