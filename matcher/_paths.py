"""Where the bundled files are."""

from pathlib import Path

from overens import data, models

__all__ = ["DATA", "MODELS"]

DATA = Path(data.__file__).parent
MODELS = Path(models.__file__).parent
