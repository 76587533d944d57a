"""The players' last word: disputes, votes and rulings, each of which rescores the round."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from overens.engine.game import Refusal, Scene
from overens.engine.grid import Answer, Grid, Ruling
from overens.engine.lobby import HOST_ONLY, NO_SUCH_PLAYER
from overens.engine.overens import refusals
from overens.engine.overens.commands import Contest, Rule, Vote
from overens.engine.overens.deck import Deck
from overens.engine.overens.state import Decision, Dispute, Review, Round, State
from overens.engine.scoring import Entry, score_round
from overens.engine.table import Table
from overens.engine.verdicts import Verdict

__all__ = ["VOTE_MS", "close", "count_votes", "covers", "is_full", "play", "rescore", "take_back", "voters"]

VOTE_MS = 30_000  # after the latest vote, so that a locked phone never stalls the table
MAX_DISPUTES = 500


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
    return _raise(review, command.team, a, b, scene.player)


def rescore(state: State, round_: Round, review: Review) -> Review:
    """Score under the rulings so far, and keep one dispute open for each pair on which the referee asks."""
    entries = [
        Entry(team.name, grid, bet, (round_.pair_of(index)[0].circled, round_.pair_of(index)[1].circled))
        for index, (team, grid, bet) in enumerate(zip(state.teams, review.grids, round_.bets, strict=True))
    ]
    rulings = [decision.ruling for decision in review.decisions]
    results = score_round(round_.mode, entries, rulings, state.options.language)
    asks = [
        (team, a, b)
        for team, result in enumerate(results)
        for pair in result.pairs
        if pair.verdict is Verdict.ASK
        for a, b in [_answers(review.grids[team], pair.a_index, pair.b_index)]
        if a and b
    ]
    disputes = tuple(d for d in review.disputes if d.kind != "ask" or any(covers(d, a, b) for _, a, b in asks))
    review = replace(review, results=results, disputes=disputes)
    for team, a, b in asks:
        review = _raise(review, team, a, b, None)
    return review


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
    """Settle every dispute on the votes so far. One that nobody voted on does not upset an earlier ruling."""
    while review.disputes:
        rulings = [decision.ruling for decision in review.decisions]
        standing = [d for d in review.disputes if d.votes or not any(ruling.covers(d.a, d.b) for ruling in rulings)]
        # The defaults go last, for undo to skip, and none may override a vote on the same words.
        voted = [_decision(dispute) for dispute in standing if dispute.votes]
        defaults = [_decision(d) for d in standing if not d.votes and not any(v.ruling.covers(d.a, d.b) for v in voted)]
        review = _decide(state, round_, replace(review, disputes=()), [*voted, *defaults])
    return review


def take_back(state: State, round_: Round, review: Review) -> Review:
    """Drop the last ruling that the players made, with whatever was settled by default after it."""
    decisions = list(review.decisions)
    while decisions and decisions.pop().by == "default":
        pass
    return rescore(state, round_, replace(review, decisions=tuple(decisions)))


def voters(round_: Round, table: Table) -> list[int]:
    return [index for index, notepad in enumerate(round_.notepads) if notepad.in_use(table)]


def covers(dispute: Dispute, a: Answer, b: Answer) -> bool:
    return Ruling(dispute.a, dispute.b, True).covers(a, b)


def is_full(review: Review) -> bool:
    return len(review.decisions) + len(review.disputes) >= MAX_DISPUTES


def _answers(grid: Grid, a_index: int, b_index: int) -> tuple[Answer | None, Answer | None]:
    def at(answers: Iterable[Answer], index: int) -> Answer | None:
        return next((answer for answer in answers if answer.index == index), None)

    return at(grid.a, a_index), at(grid.b, b_index)


def _raise(review: Review, team: int, a: Answer, b: Answer, player: str | None) -> Review:
    """Put a pair to the table, unless the same words are before it already."""
    if any(covers(dispute, a, b) for dispute in review.disputes):
        return review
    place = (a.index, b.index)
    confidence = next((c.confidence for c in review.grids[team].cells if (c.a_index, c.b_index) == place), 0.0)
    counted = any((pair.a_index, pair.b_index) == place for pair in review.results[team].pairs)
    number = review.raised + 1
    dispute = Dispute(
        number, team, a, b, ("challenge" if counted else "claim") if player else "ask", confidence, player
    )
    return replace(review, disputes=(*review.disputes, dispute), raised=number)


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
    return rescore(state, round_, replace(review, decisions=(*review.decisions, *decisions), disputes=disputes))
