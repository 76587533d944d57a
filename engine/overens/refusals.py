"""Why Absolut överens refuses a command."""

from overens.engine.game import Refusal

NO_SUCH_TEAM = Refusal("no_such_team", "There is no such team.", "Nie ma takiej drużyny.", "team")
TEAM_FULL = Refusal("team_full", "That team is full.", "Ta drużyna jest już pełna.")
NO_QUESTIONS = Refusal(
    "no_questions",
    "This deck has only questions for adults. Allow them, or load another deck.",
    "W tej talii są tylko pytania dla dorosłych. Włącz je albo wczytaj inną talię.",
)
NO_ANSWER_LISTS = Refusal(
    "no_answer_lists",
    "A computer plays from lists of likely answers, and this deck has questions with no list.",
    "Komputer korzysta z list prawdopodobnych odpowiedzi, a ta talia ma pytania bez takiej listy.",
)
NOTHING_LATE = Refusal(
    "nothing_late", "Nothing came late from that player.", "Ten gracz nie ma spóźnionych odpowiedzi."
)
TOO_LATE = Refusal("too_late", "Time is up.", "Czas minął.")
SITTING_OUT = Refusal("sitting_out", "Only the tied teams write now.", "Teraz piszą tylko remisujące drużyny.")
NOT_THE_TYPIST = Refusal("not_the_typist", "Your teammate types on this notepad.", "W tym notesie pisze druga osoba.")
TOO_MANY_ANSWERS = Refusal(
    "too_many_answers",
    "A notepad holds 5 answers, or 50 in Most Matching.",
    "W notesie mieści się 5 odpowiedzi, a w rundzie „Najbardziej dopasowani” 50.",
    "answers",
)
NOTHING_TO_CIRCLE = Refusal("no_such_answer", "There is no answer there.", "Nie ma tam odpowiedzi.", "circled")
NO_ANSWER_A = Refusal(NOTHING_TO_CIRCLE.code, NOTHING_TO_CIRCLE.en, NOTHING_TO_CIRCLE.pl, "a_index")
NO_ANSWER_B = Refusal(NOTHING_TO_CIRCLE.code, NOTHING_TO_CIRCLE.en, NOTHING_TO_CIRCLE.pl, "b_index")
WRONG_MODE = Refusal("wrong_mode", "This round is played without that.", "W tej rundzie się tego nie używa.")
NO_CLOCK = Refusal("no_clock", "This game has no clock.", "Ta gra toczy się bez zegara.")
STILL_WRITING = Refusal("still_writing", "Some players still have time.", "Niektórzy gracze mają jeszcze czas.")
NOT_ON_PAPER = Refusal("not_on_paper", "That player has a phone.", "Ten gracz ma telefon.")
NO_SUCH_DISPUTE = Refusal("no_such_dispute", "There is no such dispute.", "Nie ma takiego sporu.", "dispute")
TOO_MANY_DISPUTES = Refusal(
    "too_many_disputes", "This round has had all the disputes it can.", "W tej rundzie nie zmieści się więcej sporów."
)
NOTHING_TO_UNDO = Refusal("nothing_to_undo", "There is no ruling to take back.", "Nie ma decyzji do cofnięcia.")
DECK_SPENT = Refusal(
    "deck_spent",
    "No questions are left. Reshuffle, load another deck or finish the game.",
    "Skończyły się pytania. Przetasuj talię, wczytaj inną albo zakończ grę.",
)
