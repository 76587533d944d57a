"""The games as pure rules: no language processing, no clock, no I/O."""
