"""Absolut överens as a `Game`."""

import re
from collections.abc import Mapping
from dataclasses import replace

from overens.engine.game import (
    WRONG_PHASE,
    Alarm,
    Command,
    Draft,
    Event,
    Game,
    Hearing,
    Judged,
    Lines,
    NewCards,
    Precedent,
    Refusal,
    Scene,
    TimeUp,
)
from overens.engine.lobby import HOST_ONLY, NO_SUCH_PLAYER
from overens.engine.overens import (
    commands,
    computer,
    family,
    hearing,
    late,
    likely,
    refusals,
    review,
    rounds,
    teams,
    views,
    writing,
)
from overens.engine.overens.deck import Deck, Pile
from overens.engine.overens.state import EDITION, Options, Phase, Review, Round, State
from overens.engine.scoring import Mode
from overens.engine.table import Table

__all__ = ["Overens"]


class Overens(Game[Options, Deck, State]):
    options_type = Options
    cards_type = Deck
    state_type = State
    view_type = views.OverensView
    commands = commands.COMMANDS
    min_players = 2
    max_players = teams.MAX_PLAYERS
    paper_players = True

    def __init__(self, for_adults: re.Pattern[str] | None = None) -> None:
        """`for_adults` finds the words that the game keeps from a table which plays without the cards for adults."""
        self._for_adults = for_adults

    def open(self, options: Options, scene: Scene[Deck]) -> State:
        return State(options, Pile.shuffled(scene.cards, scene.random()), teams.NO_TEAMS, edition=EDITION)

    def start(self, state: State, scene: Scene[Deck]) -> State | Refusal:
        return rounds.begin(state, scene)

    def apply(self, state: State, command: Command, scene: Scene[Deck]) -> State | Refusal:
        if state.round is None:
            return _in_lobby(state, command, scene)
        if isinstance(command, commands.Undo):
            return rounds.undo(state, scene)
        if isinstance(command, commands.Late):
            return late.hand_over(state, state.round, command, scene)
        if state.phase is not Phase.WRITING and isinstance(command, commands.Write | commands.Done):
            return state if writing.repeats(state.round, command, scene.player) else refusals.TOO_LATE
        if state.phase is Phase.REVIEW and state.round.review:
            return _in_review(state, state.round, state.round.review, command, scene)
        return writing.play(state, state.round, command, scene)

    def leave(self, state: State, player: str, scene: Scene[Deck]) -> State:
        if state.round is None:
            return replace(state, teams=teams.lobby_teams(state.teams, scene.table))
        if state.phase in (Phase.WRITING, Phase.TRANSCRIBING):
            return writing.proceed(state, state.round, scene.table)
        return _recount(state, state.round, scene)

    def rematch(self, state: State, scene: Scene[Deck]) -> State:
        seated, remembered = (
            teams.lobby_teams(state.teams, scene.table),
            hearing.remember(state.remembered, state.round),
        )
        return State(state.options, state.pile, seated, remembered=remembered, edition=EDITION)

    def view(self, state: State, scene: Scene[Deck]) -> views.OverensView:
        return views.view(state, scene)

    def round(self, state: State) -> int:
        return state.round.number if state.round else 0

    def is_over(self, state: State) -> bool:
        return state.phase is Phase.FINISHED

    def awaits(self, state: State) -> Alarm | Hearing | None:
        match state.phase, state.round:
            case Phase.WRITING, Round(clock=clock) if clock and clock.paused_ms is None:
                return Alarm(clock.ends_ms + writing.GRACE_MS)
            case Phase.JUDGING, Round() as round_:
                return hearing.hearing(state, round_)
            case Phase.REVIEW, Round(review=Review(disputes=disputes)):
                closing = [dispute.closes_ms for dispute in disputes if dispute.closes_ms is not None]
                return Alarm(min(closing)) if closing else None
        return None

    def foresees(self, state: State) -> Hearing | None:
        return hearing.hearing(state, state.round) if state.round and state.phase is Phase.WRITING else None

    def handle(self, state: State, event: Event, scene: Scene[Deck]) -> State | Refusal:
        match event, state.round:
            case NewCards(), _ if state.round is None or state.deck_spent:
                pile = Pile.shuffled(scene.cards, scene.random())
                if state.round and not pile.draw(scene.cards, adult=state.options.adult):
                    return refusals.NO_QUESTIONS
                if state.round and scene.table.computers and scene.cards.unlisted:
                    return refusals.NO_ANSWER_LISTS
                return replace(state, pile=pile, deck_spent=False)
            case TimeUp(), Round() as round_ if state.phase is Phase.WRITING and writing.is_late(round_, scene.now_ms):
                return writing.buzz(state, round_, scene.table)
            case TimeUp(), Round() as round_ if state.phase is Phase.REVIEW:
                return _recount(state, round_, scene)
            case Judged(grids), Round() as round_ if state.phase is Phase.JUDGING:
                return hearing.conclude(state, round_, grids)
        return WRONG_PHASE

    def draft(self, before: State, after: State, command: Command, scene: Scene[Deck]) -> Draft | None:
        """A `write` is a draft unless it leaves something that a later one would not replace: a bet or a circle."""
        old, new = before.round, after.round
        if not (isinstance(command, commands.Write) and old and new):
            return None
        index = new.notepad_of(scene.player)
        if index is None or old.bets != new.bets:
            return None
        notepad = new.notepads[index]
        if notepad.circled != old.notepads[index].circled or notepad.seq != command.seq:
            return None
        return Draft(str(index), after.teams[notepad.team].players if new.mode is Mode.LETTER else notepad.players)

    def precedents(self, state: State) -> Mapping[int, tuple[Precedent, ...]]:
        """A round that is being heard again has none meanwhile, or its own rulings would come back as precedents."""
        heard = state.round if state.phase is Phase.JUDGING else None
        return {
            round_.number: () if round_ is heard else _precedents(state, round_.question, round_.review)
            for round_ in (state.previous, state.round)
            if round_ and round_.review
        }

    def change_phone(self, state: State, player: str, scene: Scene[Deck]) -> State:
        round_, parked = (round_ and writing.hide(round_, player) for round_ in (state.round, state.parked))
        return replace(state, round=round_, parked=parked)

    def seat_computer(self, state: State, player: str, team: int | None, scene: Scene[Deck]) -> State | Refusal:
        if scene.cards.unlisted:
            return refusals.NO_ANSWER_LISTS
        moved = teams.move(state.teams, player, team)
        return moved if isinstance(moved, Refusal) else replace(state, teams=moved)

    def wants_list(self, state: State, table: Table) -> str | None:
        """Computers write from it as a round opens, and the reveal takes from it what nobody wrote."""
        match state.phase, state.round:
            case Phase.WRITING, Round() as round_ if table.computers and computer.blank_notepads(round_, table):
                return round_.question
            case Phase.REVIEW, Round(review=Review(likely=None), question=question):
                return question
        return None

    def take_list(self, state: State, lines: Lines, scene: Scene[Deck]) -> State:
        if self._for_adults and not state.options.adult:
            lines = family.suitable(lines, self._for_adults)
        match state.phase, state.round:
            case Phase.WRITING, Round() as round_:
                return writing.proceed(state, computer.write(round_, lines, scene.table, scene.seed), scene.table)
            case Phase.REVIEW, Round(review=Review() as open_) as round_:
                listed = replace(open_, likely=likely.unwritten(lines, open_.grids))
                return replace(state, round=replace(round_, review=listed))
        return state


def _in_lobby(state: State, command: Command, scene: Scene[Deck]) -> State | Refusal:
    match command:
        case commands.Configure():
            old = state.options
            adult = old.adult if command.adult is None else command.adult
            seconds = old.seconds if command.seconds == "keep" else command.seconds
            options = Options(command.language or old.language, command.rules or old.rules, adult, seconds)
            return replace(state, options=options)
        case commands.JoinTeam():
            player = scene.table.find(command.player or scene.player)
            if player is None:
                return NO_SUCH_PLAYER
            if player.id != scene.player and not scene.is_host:
                return HOST_ONLY
            moved = teams.move(state.teams, player.id, command.team)
            return moved if isinstance(moved, Refusal) else replace(state, teams=moved)
        case commands.ShuffleTeams():
            drawn = teams.complete(teams.NO_TEAMS, scene.random().sample(scene.table.ids, len(scene.table.ids)))
            return replace(state, teams=teams.lobby_teams(drawn, scene.table))
    return WRONG_PHASE


def _in_review(state: State, round_: Round, open_: Review, command: Command, scene: Scene[Deck]) -> State | Refusal:
    match command:
        case commands.Contest() | commands.Vote() | commands.Rule():
            played = review.play(state, round_, open_, command, scene)
            if isinstance(played, Refusal):
                return played
            # A new ruling may end the game, so that no more questions are needed.
            spent = state.deck_spent and played.decisions == open_.decisions
            return replace(state, round=replace(round_, review=played), deck_spent=spent)
        case commands.Admit():
            return late.admit(state, round_, command)
        case commands.Next() if state.deck_spent:
            return refusals.DECK_SPENT
        case commands.Reshuffle() if state.deck_spent:
            state = replace(state, pile=Pile.shuffled(scene.cards, scene.random()))
        case commands.Next() | commands.Finish():
            pass
        case _:
            return WRONG_PHASE
    closed = replace(round_, review=review.close(state, round_, open_))
    if isinstance(command, commands.Finish):
        return replace(state, phase=Phase.FINISHED, round=closed, deck_spent=False)
    return rounds.advance(state, closed, scene)


def _recount(state: State, round_: Round, scene: Scene[Deck]) -> State:
    if state.phase is not Phase.REVIEW or round_.review is None:
        return state
    return replace(state, round=replace(round_, review=review.count_votes(state, round_, round_.review, scene)))


def _precedents(state: State, question: str, reviewed: Review) -> tuple[Precedent, ...]:
    language = state.options.language
    return tuple(Precedent(language, question, r.a.text, r.b.text, r.match) for r in hearing.players_rulings(reviewed))
