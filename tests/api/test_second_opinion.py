"""The faults of a language model, on a stand-in. tests/extra tries the protocol on a real server."""

import asyncio
import json
import socket
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from overens.api.cli import main
from overens.matcher import Referee, SetupError
from overens.matcher.jobs.second_opinion import SecondOpinion


def chat(content):
    return json.dumps({"choices": [{"message": {"role": "assistant", "content": content}}]}).encode()


class StandIn(ThreadingHTTPServer):
    """Agrees with every pair, unless it is given a `reply`. Until `go_on` is set, it drips spaces."""

    request_queue_size = 64

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        self.settings = {"second_opinion": self.url, "second_opinion_model": "tiny", "second_opinion_seconds": 120}
        self.requests, self.status, self.reply, self.go_on = [], 200, None, threading.Event()
        self.go_on.set()

    @property
    def pairs(self):
        return [[*json.loads(body["messages"][-1]["content"]).values()] for _, _, body in self.requests]


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.requests.append((self.path, self.headers["Authorization"], body))
        agreement = dict.fromkeys(json.loads(body["messages"][-1]["content"]), True)
        with suppress(OSError):
            self.send_response(self.server.status)
            self.end_headers()
            while not self.server.go_on.wait(0.05):
                self.wfile.write(b" ")
            self.wfile.write(chat(json.dumps(agreement)) if self.server.reply is None else self.server.reply)

    def log_message(self, *_):
        pass


@pytest.fixture
def model():
    with StandIn() as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.go_on.set()
        server.shutdown()


@pytest.fixture
def body(unsure):
    return dict(zip(("question", "a", "b"), unsure, strict=True))


def said(reply):
    return reply["verdict"], reply["reason"]["code"]


def asked_in_a_room(party, client, body):
    table = party(2, client=client, start=False)
    table.load_deck(body["question"].encode())
    table.send(0, "start")
    table.send(0, "done", answers=[body["a"], "dog"])
    return table


def test_an_unsure_pair_is_sent_once_as_data_and_with_the_key(serve, model, body, metric, monkeypatch):
    monkeypatch.setenv("OVERENS_SECOND_OPINION_KEY", "secret")
    client = serve(**model.settings)
    for sent in (body, body | {"a": body["b"], "b": body["a"]}):
        assert said(client.post("/v1/match", json=sent).json()) == ("match", "second_opinion")
    ((path, key, request),) = model.requests
    assert (path, key, request["model"]) == ("/v1/chat/completions", "Bearer secret", "tiny")
    assert [sorted(pair.values()) for pair in model.pairs[0]] == [sorted(body.values())]
    assert body["question"] not in request["messages"][0]["content"]
    assert [metric(client, "second_opinions_total", outcome=each) for each in ("answered", "cached")] == [1, 1]


def test_a_round_takes_one_request_and_its_points_follow_the_opinion(serve, model, body):
    team = {"notepads": [{"answers": [body["a"], "dog"]}, {"answers": [body["b"], "dogs"]}]}
    reply = serve(**model.settings).post("/v1/score", json={"question": body["question"], "teams": [team] * 2}).json()
    assert ([each["points"] for each in reply["teams"]], len(model.requests)) == ([2, 2], 1)


def test_guesses_and_groups_follow_the_opinion_too(serve, model, body):
    client, asked = serve(**model.settings), {"question": body["question"]}
    board = [{"id": 1, "answers": [body["b"]]}]
    assert (
        said(client.post("/v1/guess", json=asked | {"guess": body["a"], "board": board}).json())[1] == "second_opinion"
    )
    grouped = client.post("/v1/group", json=asked | {"answers": [body["a"], body["b"]]}).json()
    assert (len(grouped["groups"]), grouped["asks"]) == (1, [])


def test_rulings_and_certain_rules_are_never_sent(serve, model, body):
    ruled = body | {"rulings": [{"a": body["a"], "b": body["b"], "match": False}]}
    pairs = [ruled, {"a": "dog", "b": "Dogs"}, {"a": "5 km", "b": "6 km"}, {"a": "vitamin A", "b": "vitamin E"}]
    results = serve(**model.settings).post("/v1/matches", json={"pairs": pairs}).json()["results"]
    assert ([result["verdict"] for result in results], model.requests) == (["no", "match", "no", "no"], [])


def test_a_verdict_is_read_from_behind_reasoning_and_a_code_fence(serve, model, body):
    model.reply = chat('<think>Perhaps {"1": true}?</think>\n```json\n{"1": false}\n```')
    assert said(serve(**model.settings).post("/v1/match", json=body).json()) == ("no", "second_opinion")


@pytest.mark.parametrize(
    ("outcome", "status", "reply"),
    [
        ("refused", 401, None),
        ("refused", 302, None),
        ("nonsense", 200, b"<html>"),
        ("nonsense", 200, b"[]"),
        ("nonsense", 200, b"[" * 100_000),
        ("nonsense", 200, b" " * 2_000_000 + chat('{"1": true}')),
        ("nonsense", 200, chat(None)),
        ("nonsense", 200, chat("I cannot help with that.")),
        ("nonsense", 200, chat('{"1": "maybe"}')),
        ("nonsense", 200, chat('{"1": true, "2": true}')),
    ],
    ids=lambda value: str(value)[-24:],
)
def test_a_faulty_reply_changes_nothing_and_is_not_kept(serve, client, model, body, metric, outcome, status, reply):
    model.status, model.reply, advised = status, reply, serve(**model.settings)
    assert advised.post("/v1/match", json=body).json() == client.post("/v1/match", json=body).json()
    assert metric(advised, "second_opinions_total", outcome=outcome) == 1
    model.status, model.reply = 200, None
    assert said(advised.post("/v1/match", json=body).json()) == ("match", "second_opinion")


def test_a_reply_that_drips_for_ever_is_given_up(serve, model, body, metric):
    model.go_on.clear()
    client = serve(**model.settings | {"second_opinion_seconds": 0.3})
    assert client.post("/v1/match", json=body).json()["verdict"] == "ask"
    assert metric(client, "second_opinions_total", outcome="timeout") == 1


def test_a_server_that_is_not_listening_is_counted(serve, model, body, metric):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        client = serve(**model.settings | {"second_opinion": f"http://127.0.0.1:{deaf.getsockname()[1]}/v1"})
        assert client.post("/v1/match", json=body).json()["verdict"] == "ask"
    assert metric(client, "second_opinions_total", outcome="unreachable") == 1


def test_rooms_that_wait_for_an_opinion_hold_up_neither_each_other_nor_the_rest(serve, party, model, body, wait_for):
    client = serve(**model.settings)
    tables = [asked_in_a_room(party, client, body) for _ in range(10)]
    model.go_on.clear()
    with ThreadPoolExecutor(len(tables)) as pool:
        reviews = [pool.submit(table.send, 1, "done", answers=[body["b"], "dogs"]) for table in tables]
        wait_for(lambda: len(model.requests) == len(tables))
        assert party(2, client=client).write("dog", "dogs")["phase"] == "review"
        model.go_on.set()
    assert [review.result()["teams"][0]["score"] for review in reviews] == [2] * len(tables)


def test_drafts_are_not_sent_even_by_an_applications_own_referee(serve, party, referee, model, body, wait_for, metric):
    client = serve(referee.with_second_opinion(SecondOpinion(model.url, "tiny", 120)), settle_seconds=0.02)
    table = asked_in_a_room(party, client, body)
    wait_for(lambda: metric(client, "referee_seconds_count", source="draft") == 1)
    table.send(1, "write", answers=[body["b"]])
    wait_for(lambda: metric(client, "referee_seconds_count", source="draft") == 2)
    assert model.requests == []
    assert table.send(1, "done")["teams"][0]["score"] == len(model.requests) == 1


def test_the_library_can_be_called_inside_an_event_loop(referee, model, body):
    async def bot():
        return referee.with_second_opinion(SecondOpinion(model.url, "tiny", 120)).judge(**body)

    assert asyncio.run(bot()).reason.code == "second_opinion"


def test_the_referees_own_process_takes_an_opinion(launch, model, body):
    _, http = launch(*(f"--{name.replace('_', '-')}={value}" for name, value in model.settings.items()))
    assert said(http.post("/v1/match", json=body).json()) == ("match", "second_opinion")


def test_eval_measures_the_referee_with_its_second_opinion(model, body, tmp_path, capsys):
    labelled = body | {"a": [body["a"]], "b": [body["b"]], "matches": [{"a": 0, "b": 0}]}
    (file := tmp_path / "rounds.jsonl").write_text(json.dumps(labelled))
    main(["eval", str(file), "--json", *(f"--{k.replace('_', '-')}={v}" for k, v in model.settings.items())])
    assert (json.loads(capsys.readouterr().out)["referee"]["asks"]["value"], len(model.requests)) == (0, 1)


@pytest.mark.parametrize(
    ("url", "name", "cause"),
    [("localhost:11434", "tiny", "such as http://"), ("http://127.0.0.1/v1", None, "--second-opinion-model")],
)
def test_a_faulty_setting_is_refused_at_the_start(url, name, cause):
    with pytest.raises(SetupError, match=cause):
        Referee(second_opinion=url, second_opinion_model=name)
