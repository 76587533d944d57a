"""Plays a whole game of Absolut överens over HTTP, with four bots and only the standard library.

Start `overens serve`, then: python examples/play.py [http://127.0.0.1:8000]
"""

import json
import random
import sys
import uuid
from typing import Any
from urllib.request import Request, urlopen

WORDS = ["dog", "dogs", "sofa", "couch", "money", "cash", "bike", "bicycle", "rain", "coffee", "keys", "phone"]


def call(url: str, body: object = None, token: str | None = None) -> Any:
    """A POST when there is a body. Sent again with the same key, it would get the same reply and do nothing twice."""
    headers = {"Content-Type": "application/json", "Idempotency-Key": str(uuid.uuid4())}
    if token:
        headers["Authorization"] = f"Bearer {token}"
    with urlopen(Request(url, None if body is None else json.dumps(body).encode(), headers)) as reply:
        return json.load(reply)


def choose(view: Any) -> Any:
    """A bot needs no rules: it picks among the view's actions, and adds answers to `done`."""
    offered = {action["type"]: action for action in view["actions"]}
    if "done" in offered:
        return {**offered["done"], "answers": random.sample(WORDS, 5)}
    if "vote" in offered and random.random() < 0.8:
        return random.choice([action for action in view["actions"] if action["type"] == "vote"])
    return offered.get("start") or offered.get("next")


def play(server: str) -> None:
    code = call(f"{server}/v1/games", {"language": "en", "rules": "variant"})["code"]
    room = f"{server}/v1/games/{code}"
    tokens = [call(f"{room}/players", {"name": name})["token"] for name in ("Ann", "Bartek", "Celia", "Darek")]

    while (screen := call(room))["phase"] != "finished":
        token = random.choice(tokens)
        command = choose(call(room, token=token))
        if command:
            call(f"{room}/commands", command, token)
        if command and command["type"] == "next":
            scores = ", ".join(f"{team['name']} {team['score']}" for team in screen["teams"])
            print(f"Round {screen['round']} ({screen['mode']}): {screen['question']} -> {scores}")

    print("Winners:", ", ".join(player["name"] for player in screen["players"] if player["id"] in screen["winners"]))


if __name__ == "__main__":
    play(sys.argv[1] if len(sys.argv) > 1 else "http://127.0.0.1:8000")
