from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from overens.api.decks.home_made import DeckError, read_deck
from overens.api.decks.overens import bundled_deck, home_made_deck

MILD, CHEEKY = "Co zjeść, gdy świeci słońce?", "Gdzie się całują?"
TABLE = f"pytanie;adult\n{MILD};nie\n{CHEEKY};tak\n"


def read_questions(data):
    return read_deck(data).rows


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1250", "iso8859-2"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_any_encoding_and_line_ending(encoding, newline):
    assert read_questions(TABLE.replace("\n", newline).encode(encoding)) == [(MILD, False), (CHEEKY, True)]


def test_an_english_windows_file_keeps_its_pound_sign():
    assert read_questions("What costs £1 in a café?".encode("cp1252")) == [("What costs £1 in a café?", False)]


@pytest.mark.parametrize(
    "text",
    [
        f'question,adult\n"{MILD}",no\n{CHEEKY},yes',
        f'question,"Notes, misc",adult\n"{MILD}",,no\n{CHEEKY},,yes',
        f'question,"Notes; a|b",adult\n"{MILD}",,no\n{CHEEKY},,yes',
        f'"Question", "Adult"\n"{MILD}" , FALSE\n"{CHEEKY}", TRUE',
        f"ADULT\tNr\tPYTANIE\n\t1\t{MILD}\nx\t2\t{CHEEKY}\n\t3\t\n",
        f"sep=;\nPytania;\nNa imprezę, 2026;\n;\nPytanie ;Dla dorosłych\n\n{MILD};FAŁSZ\n;\n{CHEEKY};PRAWDA\n;\n",
        f"```csv\npytanie;adult\n{MILD};Nie.\n{CHEEKY};Tak.\n```",
        f";;\n;pytanie;adult\n;{MILD}\n;pytanie;adult\n;{CHEEKY};1\n;{MILD.upper()};0",
        'question;adult\n"Co zjeść,\ngdy\u00a0 świeci słońce? ";\nGdzie sie\u0328 całują?;Tak',
    ],
)
def test_tables_as_spreadsheets_save_them(text):
    assert read_questions(text.encode()) == [(MILD, False), (CHEEKY, True)]


@pytest.mark.parametrize(
    "text",
    [
        f"{MILD}\n\n  {CHEEKY}  ",
        f'"{MILD}"\n{CHEEKY}',
        f"Moja talia\nPytanie\n{MILD}\n{CHEEKY}",
        f"{MILD};;\n{CHEEKY};;",
    ],
)
def test_a_question_a_line(text):
    assert read_questions(text.encode()) == [(MILD, False), (CHEEKY, False)]


def test_punctuation_in_a_plain_list_is_only_punctuation():
    lines = ['"Home" means what?', "Red, white; what else?", "Questions, questions: which?", "What costs 1,000?"]
    assert [row.question for row in read_questions("\n".join(lines).encode())] == lines
    assert read_questions(b'question\tadult\n"Home" means what?\tno') == [('"Home" means what?', False)]


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b" \n\n", "The deck is empty"),
        (b"question,adult\n", "The deck is empty"),
        (b'["Why?", "How?"]', "not a text file"),
        (b"text,adult\nWhy?,no", "Line 1: this looks like a table"),
        (b"adult\nno\nyes", "Line 1: this looks like a table"),
        (b"Why?\nHow\x00?", "Line 2: there is a control character"),
        (b"PK\x03\x04\x00\x00", "not a text file"),
        (b"1\tWhy?\n2\tHow?", "Line 1: this looks like a table"),
        (b"question,question\nWhy?,How?", "Line 1: two columns"),
        (b'question,adult\nWhy?,no\n"How?,no\nWho?,no', "Line 3: a quotation mark"),
        (b"question,adult\nWhy, then?,no", "Line 2: there are more cells"),
        (b"Title\nquestion;adult\n\n;yes", "Line 4: the question is missing"),
        (b"question;adult\nWhy?;perhaps", "Line 2: the adult column says 'perhaps'"),
        (b"Why?\n" + b"x" * 301, "Line 2: the question has 301 characters"),
        (b"".join(b"%d?\n" % number for number in range(3001)), "Line 3001: a deck holds at most"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_fault_is_named_with_its_line(data, message):
    with pytest.raises(DeckError, match=message):
        read_questions(data)


@given(
    st.binary()
    | st.lists(st.sampled_from([*'\n\r\t;,|" ż\x00', "question", "adult", "yes"])).map("".join).map(str.encode)
)
def test_any_bytes_give_questions_or_a_deck_error(data):
    with suppress(DeckError):
        assert all(0 < len(row.question) <= 300 and "\n" not in row.question for row in read_questions(data))


def test_a_deck_of_the_largest_size_is_read_however_it_repeats_itself():
    """Each of these once took minutes, in which the server answered nobody."""
    assert read_questions(b"\r" * 260_000 + b"Why?") == [("Why?", False)]
    assert read_questions(b',"",' + b'"' * 495 + b"a\nquestion,adult\nWhy?,no") == [("Why?", False)]
    accents = "\u0301\u0316" * 65_000
    for text, fault in [(f"e{accents}", "130001 characters"), (f"question,adult\nWhy?,{accents}", "adult column")]:
        with pytest.raises(DeckError, match=fault):
            read_questions(text.encode())


def test_questions_are_dealt_six_to_a_card_with_adult_ones_apart():
    rows = "".join(f"Question {number}?,{'yes' if number == 2 else 'no'}\n" for number in range(9))
    cards = home_made_deck(f"question,adult\n{rows}".encode()).cards
    assert [(len(card.questions), card.adult) for card in cards] == [(6, False), (2, False), (1, True)]


def test_the_bundled_deck_has_654_different_questions_in_each_language():
    cards = bundled_deck().cards
    assert [len(card.questions) for card in cards] == [6] * 109
    assert 8 <= sum(card.adult for card in cards) <= 12
    for language in ("pl", "en"):
        assert len({question.text(language).casefold() for card in cards for question in card.questions}) == 654


@pytest.mark.parametrize(
    "header",
    [
        "Pytanie;Tylko dla dorosłych",
        "Treść pytania;Czy dla dorosłych?",
        "Question text; Adults only (yes/no)",
        "pytanie;18+",
    ],
)
def test_headings_in_more_words_than_one(header):
    assert read_questions(f"{header}\n{MILD};nie\n{CHEEKY};tak".encode()) == [(MILD, False), (CHEEKY, True)]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Co lata?; ptak; osa\nCo pływa?; ryba", "Line 1: this looks like a table"),
        ("Co lata?\nCo tonie?\nCo pływa?; ryba", "Line 3: 'ryba' looks like an answer"),
        ("Co lata? - ptak, osa", "Line 1: 'ptak, osa' looks like an answer"),
        ("Co lata?\nptak, osa", "Line 2: 'ptak, osa' looks like an answer"),
        ("pytanie\nRzeczy w szopie\tłopata", "Line 2: 'łopata' looks like an answer"),
        ("#separator:tab\n#html:false\nCo lata?\tptak\t", "Line 1: '#separator:tab' looks like a comment"),
        ("Co lata?\n- Ptak\n- Osa", "Line 2: the numbering or bullets change"),
        ("Co lata?\nDla dorosłych:\nCo kusi?", "Line 2: 'Dla dorosłych:' seems to mark questions for adults"),
        ("Co lata?\nCo kusi? (18+)", "Line 2: .* seems to mark questions for adults"),
        ("Co lata?\nPytania\nCo pływa?", "Line 1: this looks like a question, but it stands above the header"),
        ("pytanie,kategoria\nCo robisz, gdy pada?,", "Line 2: a ',' seems to have split a cell"),
        ("pytanie,kategoria\nCo robisz,gdy pada?", "Line 2: a ',' seems to have split a cell"),
        ("pytanie, kategoria\nRzeczy, które pływają", "Line 2: a ',' seems to have split a cell"),
        ("kategoria,pytanie,uwagi\nDom, ogród,Co kwitnie?,", "Line 2: a ',' seems to have split a cell"),
        ('pytanie,adult\n"Co lata?,nie\nCo kusi?",tak', "Line 2: a quotation mark"),
        ("pytanie;Nie dla dzieci\nCo kusi?;tak", "Line 1: the column 'Nie dla dzieci' may say who"),
        ("pytanie;pikantne\nCo lata?;\nCo kusi?;x", "Line 1: the column 'pikantne' may say who"),
        ("pytanie;kategoria\nCo lata?;niebo\nCo kusi?;18+", "Line 3: the column 'kategoria' may say who"),
        ("pytanie;kategoria\nCo lata?;niebo\nCo kusi?;Erotyka", "Line 3: the column 'kategoria' may say who"),
        ("pytanie;Erotyczne\nCo lata?;\nCo kusi?;1", "Line 1: the column 'Erotyczne' may say who"),
        ("question,Mature\nWhat melts?,\nWhat tempts?,1", "Line 1: the column 'Mature' may say who"),
        ("question,Rating\nWhat melts?,G\nWhat flies?,PG-13\nWhat tempts?,R", "Line 1: the column 'Rating' may say"),
        ("question,Rating\nWhat melts?,\nWhat tempts?,R", "Line 1: the column 'Rating' may say who"),
        ("pytanie;od lat\nCo lata?;7+\nCo pływa?;każdy\nCo kusi?;16+", "Line 1: the column 'od lat' may say who"),
        ('question,"Notes, misc,adult\nWhat tempts?,,yes', "Line 1: a quotation mark"),
        ('question,adult,"Notes\nmisc"\nWhat tempts?,yes,', "Line 1: a quotation mark"),
        ('question,"Notes, misc"\nThings to buy, cheap ones', "Line 2: a ',' seems to have split a cell"),
        ('"question,adult"\n"What tempts?,yes"', "Line 1: 'question,adult' seems to mark"),
        ("pytanie;adult\nCo lata?;\nDLA DOROSŁYCH;\nCo kusi?;", "Line 3: 'DLA DOROSŁYCH' seems to mark"),
        ("Co lata?\nCo kusi? 🔞", "Line 2: '🔞' seems to mark"),
        ("question\tadult\nWhat melts?\t0\nWhat tempts?\t1\nTotal\t1", "Line 4: 'Total' looks like a spreadsheet's"),
        ("question,adult\nWhat melts?,\n#REF!,", "Line 3: '#REF!' looks like a spreadsheet's"),
        ("Zwierzęta:\nCo lata?\nCo pływa?", "Line 1: 'Zwierzęta:' looks like a heading"),
        ("Co lata?\nPtak\nCo pływa?\nRyba", "Line 2: 'Ptak' looks like a heading or an answer"),
        ("Co lata?;Co pływa?", "Line 1: 'Co pływa.' looks like an answer or another column"),
        ("Co lata?\nCo p?ywa?", "Line 2: letters are garbled"),
        ("Co pływa?".encode().decode("cp1252"), "Line 1: letters are garbled"),
    ],
)
def test_what_could_be_misread_is_refused(text, message):
    with pytest.raises(DeckError, match=message):
        read_deck(text.encode())


@pytest.mark.parametrize("text", [f"1. {MILD}\n2) {CHEEKY}", f"- {MILD}\n- {CHEEKY}"])
def test_numbering_and_bullets_are_no_part_of_a_question(text):
    assert read_questions(text.encode()) == [(MILD, False), (CHEEKY, False)]


@pytest.mark.parametrize("text", ["Owoce\nZawody\nCo lata?", '"Owoce"\nCo lata?', "pytanie\nOwoce\nCo lata?"])
def test_one_word_is_a_question_among_topics_in_quotation_marks_or_under_a_header(text):
    assert read_questions(text.encode())[0] == ("Owoce", False)


def test_a_question_about_questions_is_not_a_header():
    lines = ["Pytania, które zadają dzieci", "Co lata? Wymień trzy rzeczy."]
    assert [row.question for row in read_questions("\n".join(lines).encode())] == lines


@pytest.mark.parametrize("encoding", ["cp1250", "iso8859-2"])
@pytest.mark.parametrize("question", ["Co bierzesz ze sobą?", "Co robią?", "Gdzie śpią koty?", "Śmieszne rzeczy."])
def test_one_short_question_keeps_the_letters_that_differ_between_polish_encodings(encoding, question):
    assert read_questions(question.encode(encoding)) == [(question, False)]


@pytest.mark.parametrize("language", ["pl", "en"])
def test_the_bundled_questions_are_read_whole_as_a_list_and_their_language_is_told(language):
    questions = [question.text(language) for card in bundled_deck().cards for question in card.questions]
    reading = read_deck("\n".join(questions).encode())
    assert ([row.question for row in reading.rows], reading.language) == (questions, language)


def test_columns_that_say_nothing_of_adults_are_ignored_under_their_whole_headings():
    reading = read_deck(b'question,Level,Group,"Notes, odds and ends"\nWhat melts?,1,F,old\nWhat flies?,1,G,')
    assert (len(reading.rows), reading.ignored_columns) == (2, ("Level", "Group", "Notes, odds and ends"))


def test_a_deck_in_two_languages_has_none():
    assert read_deck(b"Co lata?\nWhat flies?").language is None


def test_the_host_alone_sees_what_was_read(party, client):
    table = party(2, start=False)
    url = f"{table.url}/deck"
    assert client.get(url, headers=table.headers(0)).json()["code"] == "no_home_made_deck"
    deck = table.load_deck(f"Nr pytania;Pytanie;adult;;Puste\n1;{CHEEKY};tak;stare\n2;{MILD};nie").json()["deck"]
    assert (deck["questions"], deck["adult"], deck["language"]) == (2, 1, "pl")
    assert deck["ignored_columns"] == ["Nr pytania", "#4"]
    questions = client.get(url, headers=table.headers(0)).json()["questions"]
    assert questions == [{"text": MILD, "adult": False}, {"text": CHEEKY, "adult": True}]
    assert [client.get(url, headers=headers).status_code for headers in (table.headers(1), {})] == [403, 401]
