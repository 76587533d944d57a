"""What the files of concepts, names and answers have in common: a thing a line, with commas between its wordings."""

import re
from collections.abc import Iterator
from pathlib import Path

from overens.data.text_file import decode
from overens.matcher._paths import DATA
from overens.matcher.errors import ConceptFileError

__all__ = ["fault", "numbered_lines", "wordings"]

_COMMA = re.compile(r"(?<!\d),|,(?!\d)")  # Not the one in `1,5`.


def numbered_lines(path: Path) -> Iterator[tuple[int, str]]:
    """The lines that are not blank, less the quotes and empty cells that a spreadsheet puts round them."""
    try:
        text = path.read_text(encoding="utf-8") if path.is_relative_to(DATA) else decode(path.read_bytes())
    except OSError as error:
        raise ConceptFileError(f"Cannot read {path}: {error.strerror}.") from error
    if text is None:
        raise ConceptFileError(f"{path} is not a text file. Save it as plain text.")
    lines = (line.strip().strip(',;"').strip() for line in text.split("\n"))
    return ((number, line) for number, line in enumerate(lines, start=1) if line)


def wordings(text: str, path: Path, number: int) -> list[str]:
    if ";" in text or "\t" in text.strip():
        found = "a semicolon" if ";" in text else "a tab"
        raise fault(path, number, f"found {found} in '{text.strip()[:80]}'. Put commas between wordings.")
    return [item for part in _COMMA.split(text) if (item := " ".join(part.split()).strip('"'))]


def fault(path: Path, number: int, what: str) -> ConceptFileError:
    return ConceptFileError(f"{path}, line {number}: {what}")
