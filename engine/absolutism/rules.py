"""Absolutism as a `Game`."""

from dataclasses import replace

from overens.engine.absolutism import absence, commands, moves, refusals, rounds, views
from overens.engine.absolutism.cards import Deck
from overens.engine.absolutism.state import Options, Phase, State
from overens.engine.game import WRONG_PHASE, Command, Game, Refusal, Scene
from overens.engine.lobby import HOST_ONLY, NO_SUCH_PLAYER

__all__ = ["Absolutism"]


class Absolutism(Game[Options, Deck, State]):
    options_type = Options
    cards_type = Deck
    state_type = State
    view_type = views.AbsolutismView
    commands = commands.COMMANDS
    min_players = 4
    max_players = 12

    def open(self, options: Options, scene: Scene[Deck]) -> State:
        return State(options)

    def start(self, state: State, scene: Scene[Deck]) -> State:
        return rounds.begin(state, scene.table.ids, scene.cards, scene.random())

    def apply(self, state: State, command: Command, scene: Scene[Deck]) -> State | Refusal:
        played = _play(state, command, scene)
        return played if isinstance(played, Refusal) else _carry_on(played, scene)

    def leave(self, state: State, player: str, scene: Scene[Deck]) -> State:
        if state.phase in (Phase.LOBBY, Phase.FINISHED):
            return replace(state, leader=None) if player == state.leader else state
        return _carry_on(absence.leave(state, player, scene.cards), scene)

    def rematch(self, state: State, scene: Scene[Deck]) -> State:
        return State(state.options)

    def view(self, state: State, scene: Scene[Deck]) -> views.AbsolutismView:
        return views.view(state, scene)

    def round(self, state: State) -> int:
        return state.round

    def is_over(self, state: State) -> bool:
        return state.phase is Phase.FINISHED


def _carry_on(state: State, scene: Scene[Deck]) -> State:
    return absence.carry_on(state, scene.table, scene.cards, scene.random())


def _play(state: State, command: Command, scene: Scene[Deck]) -> State | Refusal:
    assert scene.player
    if state.phase is Phase.FINISHED:
        return WRONG_PHASE
    match command:
        case commands.Configure():
            length = state.options.rounds if command.rounds == "keep" else command.rounds
            return replace(state, options=Options(command.language or state.options.language, length))
        case commands.NameLeader():
            return replace(state, leader=command.player) if scene.table.find(command.player) else NO_SUCH_PLAYER
        case commands.Skip():
            away = absence.skippable(state, scene.table)
            return absence.skip(state, away) if away else refusals.NOBODY_AWAY
        case commands.Sung(player=singer):
            if not scene.is_host and singer != scene.player:
                return HOST_ONLY
            return moves.clear_songs(state, state.seat(singer)) if scene.table.find(singer) else NO_SUCH_PLAYER
        case commands.Finish():
            return rounds.finish(state, "host")
    return moves.play(state, state.seat(scene.player), command, scene.cards)
