"""Load benchmarks. Each starts a server of its own on loopback; docs/load.md has the method and the figures."""
