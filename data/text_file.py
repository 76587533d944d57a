"""Text from a file whose encoding nobody has told us."""

import codecs
import re

__all__ = ["decode"]

_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8",
}
_LEGACY = ("cp1252", "cp1250", "iso8859-2")
_POLISH_IN_A_WORD = re.compile(r"[ąćęłńśźż](?=[a-zó])|(?<=[a-zó])[ąćęłńśźż]", re.IGNORECASE)
_NEVER_TYPED = re.compile(r"[\x00-\x08\x0e-\x1f\x7f-\x9f]")


def decode(data: bytes) -> str | None:
    """The text with `\\n` for every line break, or None if the bytes are not text.

    What is not Unicode is read in the Windows or ISO code page that yields the most Polish letters inside words.
    """
    readings = [text for encoding in _encodings(data) if (text := _read(data, encoding)) is not None]
    if not readings:
        return None
    text = max(readings, key=lambda text: len(_POLISH_IN_A_WORD.findall(text))) if readings[1:] else readings[0]
    return re.sub(r"(?<!\r)\r+\n|\r", "\n", text) if "\r" in text else text


def _encodings(data: bytes) -> tuple[str, ...]:
    for mark, encoding in _MARKS.items():
        if data.startswith(mark):
            return (encoding,)
    # Latin text in UTF-16 has a zero in most high bytes, and in next to no low ones.
    for encoding, high, low in (("utf-16-le", data[1::2], data[::2]), ("utf-16-be", data[::2], data[1::2])):
        if 2 * (high.count(0) - low.count(0)) > len(high):
            return (encoding,)
    try:
        data.decode("utf-8")
    except UnicodeDecodeError:
        return _LEGACY
    return ("utf-8",)


def _read(data: bytes, encoding: str) -> str | None:
    try:
        text = data.decode(encoding).replace("\ufeff", "").rstrip("\x00\x1a")  # DOS ends a file with Ctrl-Z
    except UnicodeDecodeError:
        return None
    return None if _NEVER_TYPED.search(text) else text
