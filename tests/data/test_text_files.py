import pytest

from overens.data.table_file import QuoteError, headers, records
from overens.data.text_file import decode


@pytest.mark.parametrize("text", ["BMW\nżuk\nfiat\nopel\nskoda\n", '{"a": "kot\x85pies\x7f\x80"}', "🍕", ""])
def test_any_text_in_utf_8_is_read_as_it_is(text):
    assert decode(text.encode()) == text


@pytest.mark.parametrize("data", [b"PK\x03\x04\x00\x00\x08\x00a", b"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR"])
def test_a_spreadsheet_or_a_picture_is_not_text(data):
    assert decode(data) is None


def test_the_end_of_a_dos_file_is_dropped():
    assert decode("Gdzie śpią żółwie?\r\n\x1a".encode("cp1250")) == "Gdzie śpią żółwie?\n"


@pytest.mark.parametrize(
    ("line", "names"),
    [
        ("A;B (tak, nie)", ["a", "b (tak, nie)"]),
        ('"A", "B"', ["a", "b"]),
        ("A|B", ["a", "b"]),
        ('A,"B, c; d",E', ["a", "b, c; d", "e"]),
        ('"A ""b;c""",D', ['a "b;c', "d"]),
        ('5" nail;12" disc', ['5" nail', '12" disc']),
        ('"A\tB', ["a", "b"]),
        ('"A, b"', ["a, b"]),
        ("Only  one", ["only one"]),
    ],
)
def test_a_header_is_split_at_its_own_separator(line, names):
    assert [header.names for header in headers(["", ";;", line])] == [names]


def test_an_open_quotation_mark_is_reported_on_the_line_where_its_row_begins():
    lines = ["a,b", '"x', 'y",z', '"open,z', "x,z"]
    with pytest.raises(QuoteError) as refused:
        records(lines, next(headers(lines)))
    assert refused.value.line == 4


@pytest.mark.parametrize("quotes", [495, 100_001])
def test_a_line_full_of_quotation_marks_is_read(quotes):
    """`csv.Sniffer` does not get through the shorter one."""
    assert [header.delimiter for header in headers([',"",' + '"' * quotes + "a"])] == [","]
