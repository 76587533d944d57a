"""Random games, of legal and illegal commands alike."""

import re
from copy import copy
from dataclasses import fields, replace
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from overens.engine import lobby, room
from overens.engine.game import Move
from overens.engine.overens.rules import Overens

RULES = Overens()
KINDS = {kind.type: kind for kind in (*lobby.COMMANDS, *RULES.commands) if kind is not lobby.Rematch}
RARE = {"leave", "remove", "finish"}
WORDS = ["a", "b", "c", "d", "a?", "b!", "c?", ""]

seeds = st.integers(0, 2**32)
games = settings(max_examples=40)


def random_game(play, seed, steps=120):
    """Yields the game after each step. A secret answer names its round and its notepad."""
    dice = Random(seed)
    game = play(
        dice.randint(2, 7),
        questions=dice.choice([3, 60]),
        start=False,
        seed=seed,
        rules=dice.choice(["basic", "variant", "variant"]),
        seconds=dice.choice([60, 60, None]),
    )
    if dice.random() < 0.3:
        game.send("p1", "add_player", name="Paper")
    while dice.random() < 0.3:
        game.refusal("p1", "add_computer")
    if dice.random() < 0.7:
        game.send("p1", "start")
        for _ in range(dice.randrange(12) if game.view().deck.cards > 1 else 0):
            close_writing(game)
            if game.view("p1").if_next.then != "end":
                game.send("p1", "next")
    for _ in range(steps):
        phones = [player.id for player in game.room.table.players if player.has_phone]
        if not phones:
            return
        sender = dice.choice([*phones, game.room.table.host])
        seen, roll = game.view(sender), dice.random()
        if roll < 0.06:
            game.wait(dice.choice([1, 31, 63]))
        elif roll < 0.36 and seen.actions:
            action = dice.choice(seen.actions[: dice.choice([1, 100])])
            assert game.apply(action, sender) is None, action
        else:
            kind = dice.choice(
                ["write", "done"] if roll < 0.7 and seen.phase == "writing" else [*KINDS, "undo", "rule", "late"]
            )
            if kind not in RARE or dice.random() < 0.2:
                before = game.room
                if game.apply(random_command(dice, KINDS[kind], seen), sender):
                    assert game.room is before
        yield game


def random_command(dice, kind, seen):
    pad = seen.notepad
    secret = [f"secret-{seen.round}-{pad.team}-{pad.side}"] if pad and kind.type != "transcribe" else []
    values = {
        "round": seen.round + dice.choice([0] * 12 + [-1, 1]),
        "answers": (*dice.choices(WORDS, k=dice.randrange(6)), *secret),
        "bet": dice.choice([None, 0, 1, 2, 3]),
        "circled": dice.choice([None, 0, 1, 4]),
        "seq": dice.choice([None, dice.randrange(50)]),
        "player": f"p{dice.randint(1, 9)}",
        "name": dice.choice(["Paper", "Other", " "]),
        "admit": dice.random() < 0.7,
        "match": dice.random() < 0.6,
        **{name: dice.randrange(3) for name in ("team", "a_index", "b_index", "dispute")},
    }
    return kind(**{field.name: values[field.name] for field in fields(kind) if field.name in values})


def close_writing(game):
    host = game.room.table.host
    if game.view().clock:
        game.send(host, "resume")
        game.wait(63)
    while game.view().phase in ("writing", "transcribing"):
        game.send(host, "stop")


@games
@given(seeds)
def test_a_replay_gives_the_same_state(play, seed):
    *_, game = random_game(play, seed)
    replayed = game.opening
    for command, stamp in game.log:
        replayed = room.apply(RULES, game.deck, replayed, command, stamp)
    assert replayed == game.room


@games
@given(seeds)
def test_scores_follow_the_rules(play, seed):
    totals = {}
    for game in random_game(play, seed):
        seen = game.view()
        if not seen.round:
            continue
        points = [expected_points(seen, result) for result in seen.results] or [0] * len(seen.teams)
        before = [score - won for score, won in zip(game.scores, points, strict=True)]
        assert before == totals.get(seen.round - 1, before)
        # Closing a review may yet settle its open disputes, so only a review with none gives the round's totals.
        totals[seen.round - 1] = before
        totals.pop(seen.round, None)
        if seen.results and not seen.disputes:
            totals[seen.round] = game.scores
        assert all(
            result.points == 0 for team, result in zip(seen.teams, seen.results, strict=False) if not team.writing
        )
        if seen.phase == "finished":
            best = [team for team in seen.teams if team.score == max(game.scores)]
            assert {p for team in best for p in team.players} == set(seen.winners) & set(game.room.table.ids)


def expected_points(seen, result):
    pairs = [(pair.a, pair.b) for pair in result.pairs if pair.verdict == "match"]
    assert len({a for a, _ in pairs}) == len({b for _, b in pairs}) == len(pairs) == result.matches
    last_word = {frozenset((ruling.a, ruling.b)): ruling.match for ruling in seen.rulings}
    earlier = [(pair.a, pair.b) for pair in result.pairs if pair.reason.code == "precedent"]
    assert all(last_word.get(frozenset(pair), pair[0] == pair[1] or pair in earlier) for pair in pairs)
    circled = tuple(None if pad.circled is None else pad.answers[pad.circled] for pad in result.notepads)
    if seen.mode == "most":
        return len(pairs) if len(pairs) == max(other.matches for other in seen.results) else 0
    doubled = (seen.mode == "gamblers" and result.bet == len(pairs)) or (seen.mode == "circled" and circled in pairs)
    return len(pairs) * (2 if doubled else 1)


@games
@given(seeds)
def test_no_view_holds_anothers_secret_or_a_coming_question(play, seed):
    for game in random_game(play, seed, steps=80):
        for viewer in (None, *(player.id for player in game.room.table.players if not player.computer)):
            seen = replace(game.view(viewer), settled=())  # those are of a round that has been revealed
            assert set(re.findall(r"Question \d+\.", repr(seen))) <= {seen.question}
            assert seen.phase in ("review", "finished") or not re.search(r"thing|object", repr(seen))
            for number, team, side in re.findall(r"secret-(\d+)-(\d)-(\d)", repr(seen)):
                assert int(number) == seen.round
                if seen.phase not in ("review", "finished"):
                    assert viewer in seen.teams[int(team)].notepads[int(side)].players


@games
@given(seeds)
def test_every_offered_action_is_accepted(play, seed):
    for step, game in enumerate(random_game(play, seed, steps=60)):
        for player in game.room.table.players if step % 6 == 0 else ():
            for action in game.view(player.id).actions if player.has_phone else ():
                trial = copy(game)
                trial.log = []
                assert trial.apply(action, player.id) is None, action
                assert not isinstance(action, Move) or action.round == game.view().round


@games
@given(seeds)
def test_every_game_can_end(play, seed):
    *_, game = random_game(play, seed)
    host = game.room.table.host
    if host is None or (not game.view().round and len(game.room.table.players) < 2):
        return
    for _ in range(80):
        seen = game.view(host)
        if seen.phase == "finished":
            break
        if seen.phase in ("writing", "transcribing"):
            finish_round_with_one_team_ahead(game, host)
        else:
            assert game.apply(seen.actions[0], host) is None
    assert game.view().winners


def finish_round_with_one_team_ahead(game, host):
    full = [team for team in game.view().teams if team.writing and all(pad.players for pad in team.notepads)]
    pads = full[0].notepads if full else ()
    for pad in pads:
        game.refusal(pad.typist, "write", answers=("ahead",))
    if game.view().clock:
        game.send(host, "resume")
        game.wait(63)
    elif game.view().phase == "writing":
        game.send(host, "stop")
    for pad in pads:
        game.refusal(host, "transcribe", player=pad.players[0], answers=("ahead",))
    close_writing(game)


@games
@given(seeds)
def test_next_does_what_the_host_was_told_and_undo_reverses_what_it_settled(play, seed):
    for game in random_game(play, seed):
        host = game.room.table.host
        before = game.view(host)
        if before.if_next is None or before.deck.spent:
            continue
        trial = copy(game)
        trial.log = []
        after = trial.send(host, "next")
        if after.deck.spent or (after.phase == "review" and after.round > before.round):  # only computers wrote
            continue
        assert tuple(trial.scores) == before.if_next.scores
        assert before.if_next.then == (
            "end" if after.phase == "finished" else "tie_break" if after.tie_break else "round"
        )
        if before.disputes and after.can_undo:
            back = trial.send(host, "undo")
            assert (back.rulings, back.results) == (before.rulings, before.results)
            assert [(d.id, d.votes) for d in back.disputes] == [(d.id, d.votes) for d in before.disputes]
