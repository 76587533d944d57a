"""Every reason for which a home-made deck is refused."""

__all__ = ["DeckError"]

_FAULTS = {
    "not_text": (
        "this is not a text file; save it as CSV or plain text, best in UTF-8",
        "to nie jest plik tekstowy; zapisz go jako CSV albo zwykły tekst, najlepiej w UTF-8",
    ),
    "control": (
        "there is a control character; remove it, or save the file as CSV or plain text",
        "jest tu znak sterujący; usuń go albo zapisz plik jako CSV lub zwykły tekst",
    ),
    "too_big": ("a deck holds at most 3,000 questions in 256 KiB", "talia mieści najwyżej 3000 pytań w 256 KiB"),
    "empty": ("the deck is empty: it has no questions", "talia jest pusta: nie ma w niej pytań"),
    "no_header": (
        "this looks like a table, but no column is headed 'question' or 'pytanie'",
        "to wygląda na tabelę, ale żadna kolumna nie ma nagłówka „pytanie” ani „question”",
    ),
    "two_columns": ("two columns have the same heading; keep one", "dwie kolumny mają ten sam nagłówek; zostaw jedną"),
    "quote": ("a quotation mark is not closed where its cell ends", "cudzysłów nie zamyka się na końcu komórki"),
    "extra_cells": (
        "there are more cells than headings; put a question that holds '{}' in quotation marks",
        "komórek jest więcej niż nagłówków; pytanie ze znakiem „{}” ujmij w cudzysłów",
    ),
    "no_question": ("the question is missing", "brakuje pytania"),
    "too_long": ("the question has {} characters; the limit is 300", "liczba znaków w pytaniu to {}, a limit to 300"),
    "adult": ("the adult column says '{}'; write yes or no", "w kolumnie „adult” jest „{}”; wpisz tak albo nie"),
    "garbled": (
        "letters are garbled in '{}'; mend them and save the file in UTF-8",
        "litery w „{}” są zniekształcone; popraw je i zapisz plik w UTF-8",
    ),
    "split": (
        "a '{}' seems to have split a cell in two; put the question and any cell that holds one in quotation marks",
        "znak „{}” chyba rozdzielił komórkę; ujmij w cudzysłów pytanie i każdą komórkę, która go zawiera",
    ),
    "above_header": (
        "this looks like a question, but it stands above the header; move it below, or remove it",
        "to wygląda na pytanie, ale stoi nad nagłówkiem; przenieś je niżej albo usuń",
    ),
    "unclear_column": (
        "the column '{}' may say who a question is for; add a column headed 'adult' with yes or no, or remove this one",
        "kolumna „{}” może mówić, dla kogo jest pytanie; dodaj kolumnę „dla dorosłych” z tak lub nie albo usuń tę",
    ),
    "adult_mark": (
        "'{}' seems to mark questions for adults; use a table with the columns 'question' and 'adult'",
        "„{}” chyba oznacza pytania dla dorosłych; użyj tabeli z kolumnami „pytanie” i „dla dorosłych”",
    ),
    "answers": (
        "'{}' looks like an answer or another column; remove it, or add a header such as 'question;answers'",
        "„{}” wygląda na odpowiedź albo inną kolumnę; usuń to albo dodaj nagłówek, np. „pytanie;odpowiedzi”",
    ),
    "comment": (
        "'{}' looks like a comment or a heading; leave only the questions",
        "„{}” wygląda na komentarz albo nagłówek; zostaw same pytania",
    ),
    "stray": (
        "'{}' looks like a heading or an answer; remove it, or put it in quotation marks if it is a question",
        "„{}” wygląda na nagłówek albo odpowiedź; usuń to albo ujmij w cudzysłów, jeśli to pytanie",
    ),
    "computed": (
        "'{}' looks like a spreadsheet's total or error, not a question; remove the row",
        "„{}” wygląda na sumę albo błąd arkusza, a nie na pytanie; usuń ten wiersz",
    ),
    "bullets": (
        "the numbering or bullets change here, so not every line seems to be a question; leave only the questions",
        "numeracja albo punktory się tu zmieniają, więc chyba nie każdy wiersz jest pytaniem; zostaw same pytania",
    ),
}


class DeckError(ValueError):
    """What is wrong with a deck and on which line, in English and in Polish."""

    def __init__(self, fault: str, line: int | None = None, found: object = "") -> None:
        en, pl = (text.format(str(found)[:40]) for text in _FAULTS[fault])
        self.line = line
        self.en = f"Line {line}: {en}." if line else f"{en[0].upper()}{en[1:]}."
        self.pl = f"Wiersz {line}: {pl}." if line else f"{pl[0].upper()}{pl[1:]}."
        super().__init__(self.en)
