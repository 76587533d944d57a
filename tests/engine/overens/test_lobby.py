import pytest

from overens.engine.lobby import Attendance, Join


def members(game):
    return {team.name: team.players for team in game.view().teams if team.players}


@pytest.mark.parametrize(
    ("players", "sizes"),
    [(2, [2]), (3, [3]), (4, [2, 2]), (5, [2, 3]), (6, [2, 2, 2]), (7, [2, 2, 3]), (8, [2, 2, 2, 2])],
)
def test_start_seats_everyone(play, players, sizes):
    assert [len(team.players) for team in play(players).view().teams] == sizes


def test_a_room_holds_two_to_eight(play):
    assert play(1, start=False).refusal("p1", "start") == "too_few_players"
    assert play(8, start=False).apply(Join("Ninth")) == "room_full"
    assert play(4).apply(Join("Latecomer")) == "game_started"


@pytest.mark.parametrize(
    "name",
    [
        "player 1",
        " PLAYER\u00a0 1 ",
        "Player\u200b 1",
        "Ｐlayer 1",
        "Player 1\ufe0f",
        "Player\u31641",
        "\u0420l\u0430yer 1",
    ],
)
def test_names_are_unique_however_typed(play, name):
    assert play(2, start=False).apply(Join(name)) == "name_taken"


@pytest.mark.parametrize(
    "name", [" \u200b\u202e\x00", "\ufe0f", "\u3164", "\u2800\uffa0", "\u0301\u034f", "\U000e0100"]
)
def test_an_invisible_name_is_blank(play, name):
    assert play(2, start=False).apply(Join(name)) == "blank_name"


@pytest.mark.parametrize("name", ["❤️", "👩‍🚀", "Оля", "अनु", "민준"])
def test_a_name_in_emoji_or_another_script_is_kept_as_typed(play, name):
    game = play(1, start=False)
    game.apply(Join(name))
    assert game.room.table.players[1].name == name


@pytest.mark.parametrize("players", range(2, 9))
def test_the_lobby_shows_the_teams_and_notepads_that_will_play(play, players):
    game = play(players, start=False)
    for player in game.room.table.ids[:3]:
        game.send(player, "join_team", team=2)
    game.send(game.room.table.ids[-1], "join_team", team=3)
    assert game.view().lineup == game.send("p1", "start").teams


def test_chosen_teams_are_kept_and_gaps_filled(play):
    game = play(5, start=False)
    for player, team in [("p1", 3), ("p3", 3), ("p5", 3), ("p2", 1)]:
        game.send(player, "join_team", team=team)
    assert game.refusal("p4", "join_team", team=3) == "team_full"
    game.send("p1", "start")
    assert members(game) == {"blue": ("p2", "p4"), "yellow": ("p1", "p3", "p5")}


def test_a_team_of_three_is_split_when_the_players_are_even(play):
    game = play(4, start=False)
    for player in ("p1", "p2", "p3"):
        game.send(player, "join_team", team=0)
    game.send("p1", "start")
    assert members(game) == {"red": ("p1", "p2"), "blue": ("p3", "p4")}


def test_only_the_host_moves_others_shuffles_and_starts(play):
    game = play(8, start=False)
    assert game.refusal("p2", "join_team", team=0, player="p3") == "host_only"
    assert game.refusal("p2", "shuffle_teams") == game.refusal("p2", "start") == "host_only"
    draws = {tuple(game.send("p1", "shuffle_teams").teams) for _ in range(5)}
    assert len(draws) == 5
    drawn = members(game)
    game.send("p1", "start")
    assert members(game) == drawn


def test_options_change_only_where_named_and_only_in_the_lobby(play):
    game = play(2, start=False, rules="variant")
    options = game.send("p1", "configure", seconds=None, adult=True).options
    assert (options.rules, options.seconds, options.adult) == ("variant", None, True)
    assert game.send("p1", "configure", language="en").options.seconds is None
    game.send("p1", "start")
    assert game.refusal("p1", "configure", adult=False) == game.refusal("p1", "start") == "wrong_phase"


def test_leaving_the_lobby_frees_the_name_and_the_team(play):
    game = play(2, start=False)
    game.send("p2", "join_team", team=1)
    game.send("p2", "leave")
    assert members(game) == {}
    assert game.apply(Join("Player 2")) is None
    assert game.room.table.ids == ("p1", "p3")


def test_a_leaving_host_is_followed_by_a_connected_player_with_a_phone(play):
    game = play(2, start=False)
    game.send("p1", "add_player", name="Granny")
    game.apply(Join("Ola"))
    game.apply(Attendance(away=("p2",)))
    assert game.refusal("p1", "make_host", player="p3") == "phone_needed"
    game.send("p1", "leave")
    assert game.room.table.host == "p4"
