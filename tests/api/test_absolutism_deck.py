from collections import Counter

import pytest

from overens.api.decks.absolutism import bundled_deck
from overens.engine.absolutism.cards import Kind, Symbol

DECK = bundled_deck()


def cards(*kinds):
    return [DECK[card] for card in DECK.every(*kinds)]


def test_the_box_holds_what_the_rules_list():
    fives = dict.fromkeys(["nationalization", "reeducation", "warrant", "bribe", "coup"], 5)
    assert Counter(card.kind for card in cards(*Kind)) == {"scenario": 90, "solution": 300, "badge": 6, **fives}


def test_each_symbol_has_a_warrant_a_coup_and_six_scenarios():
    for kind, count in {Kind.WARRANT: 1, Kind.COUP: 1, Kind.SCENARIO: 6}.items():
        assert Counter(card.symbol for card in cards(kind) if card.symbol) == dict.fromkeys(Symbol, count)


def test_some_scenarios_take_two_cards_and_exactly_one_takes_three():
    takes = Counter(card.takes for card in cards(Kind.SCENARIO))
    assert (set(takes), takes[3]) == ({1, 2, 3}, 1)


@pytest.mark.parametrize("language", ["pl", "en"])
def test_a_scenario_has_a_blank_for_each_card_or_is_a_question(language):
    for card in cards(Kind.SCENARIO):
        text = card.face(language).text
        assert text.count("___") == card.takes or (card.takes == 1 and text.endswith("?")), text


@pytest.mark.parametrize("language", ["pl", "en"])
def test_every_card_has_a_text_of_its_own(language):
    texts = {card.face(language).text.casefold() for card in cards(*Kind)}
    assert len(texts - {""}) == len(DECK.cards)


def test_alternative_words_are_on_the_same_solutions_in_both_languages():
    worded = [card for card in cards(*Kind) if card.pl.words or card.en.words]
    assert len(worded) >= 60
    assert all(card.kind is Kind.SOLUTION and card.pl.words and card.en.words for card in worded)
    assert DECK["y003"].en.words == ("feeds", "at the expense of")
