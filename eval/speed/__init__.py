"""The referee beside plain sentence-transformers: `make benchmark`."""
