"""Text from a file whose encoding nobody has told us."""

import re

import chardet

__all__ = ["decode"]

_UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
_ENCODINGS = (*_UNICODE, "cp1250", "cp1252", "iso8859-2")


def decode(data: bytes) -> str | None:
    """The text with `\\n` for every line break, or None if the bytes are not text in an encoding that we read."""
    data = data.removesuffix(b"\x1a")  # DOS ends a file with Ctrl-Z.
    # This byte is "ą" in Windows-1250 and "š" in ISO 8859-2. Polish has only the first.
    encodings = [name for name in _ENCODINGS if name != "iso8859-2" or b"\xb9" not in data]
    guesses = chardet.detect_all(data, ignore_threshold=True, max_bytes=len(data) + 1, include_encodings=encodings)
    # One byte is "£" in English and "Ł" elsewhere, so of equally likely guesses we take one in a language of ours.
    best = max(guesses, key=lambda guess: (round(guess["confidence"], 3), guess["language"] in ("pl", "en")))
    try:
        text = data.decode(best["encoding"] or "utf-8")  # chardet takes a list that begins with "BMW" for a bitmap.
    except UnicodeDecodeError:
        return None
    text = text.replace("\ufeff", "").rstrip("\0")  # Files that were joined keep each one's byte order mark.
    return None if "\0" in text else re.sub(r"(?<!\r)\r+\n|\r", "\n", text)
