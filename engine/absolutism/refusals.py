"""Why Absolutism refuses a command."""

from overens.engine.game import Refusal

LEADER_ONLY = Refusal("leader_only", "Only the Leader can do that.", "Może to zrobić tylko Wódz.")
NOT_YOUR_TURN = Refusal("not_your_turn", "It is not your turn to play a card.", "To nie twoja kolej na zagranie karty.")
NOT_IN_HAND = Refusal("not_in_hand", "That card is not in your hand.", "Nie masz tej karty na ręce.")
NOT_A_SOLUTION = Refusal("not_a_solution", "A secret card is never a solution.", "Tajna karta nie jest rozwiązaniem.")
WRONG_CARD = Refusal("wrong_card", "That takes another kind of card.", "Do tego potrzeba karty innego rodzaju.")
WRONG_COUNT = Refusal(
    "wrong_count",
    "Play as many different cards as the red card asks for.",
    "Zagraj tyle różnych kart, ilu wymaga czerwona karta.",
)
NO_SUCH_SOLUTION = Refusal("no_such_solution", "There is no such solution.", "Nie ma takiego rozwiązania.", "solution")
NO_SUCH_WORD = Refusal("no_such_word", "The card has no such word.", "Na karcie nie ma takiego słowa.", "word")
WRONG_SYMBOL = Refusal(
    "wrong_symbol", "The red card does not show that symbol.", "Na czerwonej karcie nie ma tego symbolu."
)
OWN_WARRANT = Refusal("own_warrant", "The Leader cannot play a warrant.", "Wódz nie może zagrać nakazu.")
WARRANT_PENDING = Refusal("warrant_pending", "Answer the warrant first.", "Najpierw odpowiedz na nakaz.")
NOTHING_OWED = Refusal("nothing_owed", "Nothing is asked of you now.", "Nikt teraz niczego od ciebie nie żąda.")
NO_BADGE = Refusal("no_badge", "You have no badge.", "Nie masz odznaki.")
ALREADY_SWAPPED = Refusal("already_swapped", "A hand is swapped once a game.", "Karty wymienia się raz na grę.")
PENALTY_FIRST = Refusal("penalty_first", "Pay your penalty first.", "Najpierw zapłać karę.")
NO_SONGS = Refusal("no_songs", "That player owes no songs.", "Ten gracz nie ma nic do odśpiewania.")
TOO_FEW_CARDS = Refusal("too_few_cards", "Too few cards are left to swap.", "Zostało za mało kart na wymianę.")
NOBODY_AWAY = Refusal("nobody_away", "Everyone awaited is connected.", "Wszyscy, na których czekamy, są połączeni.")
