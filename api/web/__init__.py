"""The pages, and what brings phones to them."""
