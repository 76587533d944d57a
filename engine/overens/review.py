"""The players' last word: disputes, votes and rulings, each of which rescores the round."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import chain

from overens.engine.game import Refusal, Scene
from overens.engine.grid import Answer, Grid, Ruling, Rulings, Source
from overens.engine.lobby import HOST_ONLY, NO_SUCH_PLAYER
from overens.engine.overens import refusals
from overens.engine.overens.commands import Contest, Rule, Vote
from overens.engine.overens.deck import Deck
from overens.engine.overens.state import Closing, Decision, Dispute, Review, Round, State
from overens.engine.scoring import Entry, score_round
from overens.engine.table import Table
from overens.engine.verdicts import Verdict

__all__ = [
    "VOTE_MS",
    "close",
    "count_votes",
    "covers",
    "is_crowded",
    "is_full",
    "play",
    "rescore",
    "take_back",
    "voters",
]

VOTE_MS = 30_000  # after the latest vote, so that a locked phone never stalls the table
MAX_DISPUTES = 500  # in a round, open or settled
MAX_OPEN = 60
MAX_ASKS = 10  # of a team's asks, so many are before the table at once, and the rest wait their turn
_CLOSING_PASSES = 6  # each refused ask can uncover another
_CLOSING_DECISIONS = 50  # no further pass begins after so many

_SOURCES: dict[str, Source] = {"host": "players", "vote": "players", "tie": "tie", "default": "default"}

_Place = tuple[int, Answer, Answer]  # a team, and an answer from each of its notepads


def play(
    state: State, round_: Round, review: Review, command: Contest | Vote | Rule, scene: Scene[Deck]
) -> Review | Refusal:
    if isinstance(command, Vote):
        voted = _vote(round_, review, command, scene)
        return voted if isinstance(voted, Refusal) else count_votes(state, round_, voted, scene)
    if command.team >= len(review.grids):
        return refusals.NO_SUCH_TEAM
    a, b = _answers(review.grids[command.team], command.a_index, command.b_index)
    if a is None or b is None:
        return refusals.NO_ANSWER_A if a is None else refusals.NO_ANSWER_B
    if is_full(review):
        return refusals.TOO_MANY_DISPUTES
    if isinstance(command, Rule):
        return _decide(state, round_, review, [Decision(command.team, Ruling(a, b, command.match), "host")])
    if is_crowded(review):
        return refusals.TOO_MANY_DISPUTES
    return _raise(review, [(command.team, a, b)], scene.player)


def rescore(state: State, round_: Round, review: Review) -> Review:
    """Score under the rulings so far, and put to the table the pairs on which the referee asks."""
    review = _scored(state, round_, review)
    asks = _asks(review)
    asked: dict[frozenset[str], list[_Place]] = {}
    for place in chain(*asks):
        asked.setdefault(frozenset((place[1].key, place[2].key)), []).append(place)

    def stands(dispute: Dispute) -> bool:
        alike = asked.get(frozenset((dispute.a.key, dispute.b.key)), ())
        return dispute.kind != "ask" or any(covers(dispute, a, b) for _, a, b in alike)

    review = replace(review, disputes=tuple(filter(stands, review.disputes)))
    review = _raise(review, [place for team in asks for place in team[:MAX_ASKS]], None)
    return replace(review, disputes=review.disputes[:MAX_OPEN])


def count_votes(state: State, round_: Round, review: Review, scene: Scene[Deck]) -> Review:
    """Settle each dispute that has a majority of the notepads, has heard from them all, or has run out of time."""
    voices = voters(round_, scene.table)

    def is_ripe(dispute: Dispute) -> bool:
        votes = dict(dispute.votes)
        ayes = sum(votes.values())
        lead = abs(2 * ayes - len(votes))
        silent = sum(1 for voice in voices if voice not in votes)
        return dispute.closes_ms is not None and (lead > silent or not silent or scene.now_ms > dispute.closes_ms)

    decisions = [_decision(dispute) for dispute in review.disputes if is_ripe(dispute)]
    return _decide(state, round_, review, decisions) if decisions else review


def close(state: State, round_: Round, review: Review) -> Review:
    """Settle every dispute on the votes so far. One that nobody voted on does not upset an earlier ruling.

    An ask that is uncovered only by the last pass stays unconfirmed, and does not count.
    """
    if not review.disputes:
        return review
    closing = Closing(len(review.decisions), review.disputes) if state.edition > 1 else None
    enough = len(review.decisions) + _CLOSING_DECISIONS
    for _ in range(_CLOSING_PASSES):
        review = _raise(review, chain(*_asks(review)), None)
        if not review.disputes:
            break
        # The defaults go last, and none may override a vote on the same words.
        decisions = [*review.decisions, *(_decision(dispute) for dispute in review.disputes if dispute.votes)]
        ruled = Rulings(made.ruling for made in decisions)
        decisions += [_decision(d) for d in review.disputes if not d.votes and not ruled.on(d.a, d.b)]
        review = _scored(state, round_, replace(review, decisions=tuple(decisions), disputes=()))
        if len(decisions) >= enough:
            break
    return replace(review, closing=closing)


def take_back(state: State, round_: Round, review: Review) -> Review:
    """Reverse the last step: a closing that settled disputes, which reopen with their votes, or else one ruling."""
    if closing := review.closing:
        disputes = tuple(replace(dispute, closes_ms=None) for dispute in closing.disputes)
        reopened = replace(review, decisions=review.decisions[: closing.decided], disputes=disputes, closing=None)
        return rescore(state, round_, reopened)
    decisions = list(review.decisions)
    while decisions and decisions.pop().by == "default":
        pass
    return rescore(state, round_, replace(review, decisions=tuple(decisions)))


def voters(round_: Round, table: Table) -> list[int]:
    """The notepads that have a voice. A computer has none."""
    return [index for index, pad in enumerate(round_.notepads) if pad.in_use(table) and not pad.is_computers(table)]


def covers(dispute: Dispute, a: Answer, b: Answer) -> bool:
    return Ruling(dispute.a, dispute.b, True).covers(a, b)


def is_full(review: Review) -> bool:
    return len(review.decisions) + len(review.disputes) >= MAX_DISPUTES


def is_crowded(review: Review) -> bool:
    return len(review.disputes) >= MAX_OPEN


def _answers(grid: Grid, a_index: int, b_index: int) -> tuple[Answer | None, Answer | None]:
    def at(answers: Iterable[Answer], index: int) -> Answer | None:
        return next((answer for answer in answers if answer.index == index), None)

    return at(grid.a, a_index), at(grid.b, b_index)


def _scored(state: State, round_: Round, review: Review) -> Review:
    circles = [pad.counted.circled for pad in round_.notepads]
    entries = [
        Entry(team.name, grid, bet, (circles[2 * index], circles[2 * index + 1]))
        for index, (team, grid, bet) in enumerate(zip(state.teams, review.grids, round_.bets, strict=True))
    ]
    rulings = [Ruling(made.ruling.a, made.ruling.b, made.ruling.match, _SOURCES[made.by]) for made in review.decisions]
    return replace(review, results=score_round(round_.mode, entries, rulings, state.options.language))


def _asks(review: Review) -> list[list[_Place]]:
    """For each team, the pairs on which the referee asks."""
    return [
        [
            (team, a, b)
            for pair in result.pairs
            if pair.verdict is Verdict.ASK
            for a, b in [_answers(review.grids[team], pair.a_index, pair.b_index)]
            if a and b
        ]
        for team, result in enumerate(review.results)
    ]


def _raise(review: Review, places: Iterable[_Place], player: str | None) -> Review:
    """Put pairs to the table, except those whose words are before it already."""
    disputes, number = list(review.disputes), review.raised
    before_it = Rulings(Ruling(dispute.a, dispute.b, True) for dispute in disputes)
    for team, a, b in places:
        if before_it.on(a, b):
            continue
        before_it.add(Ruling(a, b, True))
        place, number = (a.index, b.index), number + 1
        confidence = next((c.confidence for c in review.grids[team].cells if (c.a_index, c.b_index) == place), 0.0)
        counted = player and any((pair.a_index, pair.b_index) == place for pair in review.results[team].pairs)
        disputes.append(
            Dispute(number, team, a, b, "challenge" if counted else "claim" if player else "ask", confidence, player)
        )
    return replace(review, disputes=tuple(disputes), raised=number)


def _vote(round_: Round, review: Review, command: Vote, scene: Scene[Deck]) -> Review | Refusal:
    """A notepad may change its vote. One that arrives after the dispute was settled is harmless, so no error."""
    index = round_.notepad_of(command.player or scene.player)
    if index is None or not round_.notepads[index].in_use(scene.table):
        return NO_SUCH_PLAYER
    if scene.player not in round_.notepads[index].players:
        if not scene.is_host:
            return HOST_ONLY
        if round_.notepads[index].typist(scene.table):
            return refusals.NOT_ON_PAPER
    if not 0 < command.dispute <= review.raised:
        return refusals.NO_SUCH_DISPUTE

    def cast(dispute: Dispute) -> Dispute:
        votes = {**dict(dispute.votes), index: command.match}
        return replace(dispute, votes=tuple(votes.items()), closes_ms=scene.now_ms + VOTE_MS)

    return replace(review, disputes=tuple(cast(d) if d.id == command.dispute else d for d in review.disputes))


def _decision(dispute: Dispute) -> Decision:
    lead = sum(1 if match else -1 for _, match in dispute.votes)
    ruling = Ruling(dispute.a, dispute.b, lead > 0 if lead else dispute.confidence >= 0.5)
    return Decision(dispute.team, ruling, "vote" if lead else "tie" if dispute.votes else "default")


def _decide(state: State, round_: Round, review: Review, decisions: Sequence[Decision]) -> Review:
    disputes = tuple(d for d in review.disputes if not any(made.ruling.covers(d.a, d.b) for made in decisions))
    decided = replace(review, decisions=(*review.decisions, *decisions), disputes=disputes, closing=None)
    return rescore(state, round_, decided)
