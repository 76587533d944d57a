"""Labelled sets, measures, baselines and benchmarks."""
