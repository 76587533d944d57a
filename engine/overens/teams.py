"""Teams of two, and one of three when the number of players is odd."""

from collections.abc import Sequence
from dataclasses import replace

from overens.engine.game import Refusal
from overens.engine.overens.refusals import NO_SUCH_TEAM, TEAM_FULL
from overens.engine.overens.state import Notepad, Team
from overens.engine.table import Table

__all__ = ["MAX_PLAYERS", "MAX_TEAM", "NO_TEAMS", "complete", "lobby_teams", "move", "notepads", "present"]

MAX_PLAYERS = 8
MAX_TEAM = 3
NO_TEAMS = tuple(Team(colour) for colour in ("red", "blue", "green", "yellow"))


def move(teams: Sequence[Team], player: str, to: int | None) -> tuple[Team, ...] | Refusal:
    if to is not None and to >= len(teams):
        return NO_SUCH_TEAM
    moved = [replace(team, players=tuple(other for other in team.players if other != player)) for team in teams]
    if to is not None:
        if len(moved[to].players) >= MAX_TEAM:
            return TEAM_FULL
        moved[to] = replace(moved[to], players=(*moved[to].players, player))
    return tuple(moved)


def complete(teams: Sequence[Team], players: Sequence[str]) -> tuple[Team, ...]:
    """Seat everyone, in as many teams as there are pairs.

    The fullest of the chosen teams stay. Whoever has no team, or one that cannot stand, fills the gaps in order.
    """
    kept = sorted(teams, key=lambda team: -len(team.players))[: max(1, len(players) // 2)]
    seats = {team.name: list(team.players[:2]) for team in kept}
    if len(players) % 2 and len(kept[0].players) == MAX_TEAM:
        seats[kept[0].name] = list(kept[0].players)
    seated = {player for members in seats.values() for player in members}
    for player in players:
        if player not in seated:
            short = [members for members in seats.values() if len(members) < 2]
            (short[0] if short else seats[kept[-1].name]).append(player)
    return tuple(Team(team.name, tuple(seats[team.name])) for team in teams if team.name in seats)


def present(team: Team, table: Table) -> tuple[str, ...]:
    return tuple(player for player in team.players if table.find(player))


def lobby_teams(teams: Sequence[Team], table: Table) -> tuple[Team, ...]:
    """All four colours, each with those of its players who are still here."""
    members = {team.name: present(team, table) for team in teams}
    return tuple(Team(team.name, members.get(team.name, ())) for team in NO_TEAMS)


def notepads(teams: Sequence[Team], table: Table) -> tuple[Notepad, ...]:
    """Two blank notepads a team."""
    return tuple(Notepad(index, side) for index, team in enumerate(teams) for side in _sides(team, table))


def _sides(team: Team, table: Table) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """A third member shares the first notepad: one with no phone if there is any. People never share with computers."""
    on_paper = {player.id for player in table.players if player.paper}
    members = tuple(sorted(present(team, table), key=lambda player: player in on_paper))
    computers = tuple(player for player in members if player in table.computers)
    if 0 < len(computers) < len(members):
        return tuple(player for player in members if player not in computers), computers
    return members[::2], members[1::2]
