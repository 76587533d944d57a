from collections import Counter

import morfeusz2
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


def test_every_solution_and_nothing_else_has_alternative_words():
    for card in cards(*Kind):
        assert (len(card.pl.words) >= 3) == (len(card.en.words) >= 2) == (card.kind is Kind.SOLUTION), card
    assert DECK["y003"].en.words == ("feeds", "at the expense of")


def test_every_polish_solution_offers_a_noun_in_each_case_that_a_verb_or_a_preposition_may_govern():
    analyser = morfeusz2.Morfeusz(expand_tags=True)
    for card in cards(Kind.SOLUTION):
        tags = [found[2][2].split(":") for words in card.pl.words[2:] for found in analyser.analyse(words)]
        cases = {tag[2] for tag in tags if tag[0] in ("subst", "ger", "ppron12")}
        assert cases >= {"gen", "dat", "acc", "inst", "loc"}, card.pl


def test_no_english_blank_stands_where_only_a_mass_noun_would_fit():
    leads = ("doctorate in", "paid in", "wagons of", "envying us", "the world in", "attack of", "stockpiled")
    assert [card.en.text for card in cards(Kind.SCENARIO) for lead in leads if f"{lead} ___" in card.en.text] == []
