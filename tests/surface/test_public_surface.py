"""A program written against a release keeps working: the public surface may grow, but nothing in it may move.

`released.json` is what `python test_public_surface.py` printed for the last release. Write it again at the next.
"""

import contextlib
import inspect
import io
import json
import pkgutil
import re
from dataclasses import is_dataclass
from enum import Enum
from importlib import import_module
from pathlib import Path

from overens import engine
from overens.api.app import create_app
from overens.api.cli import main
from overens.api.settings import Settings

HERE = Path(__file__).parent
MODULES = ["overens.matcher", "overens.matcher.requests", "overens.api.app", "overens.api.settings"]
COMMANDS = ["serve", "match", "score", "eval", "deck check", "rulings export"]
ROUTES = [
    "GET /health",
    "GET /ready",
    "POST /v1/match",
    "POST /v1/score",
    "POST /v1/games",
    "POST /v1/games/{code}/players",
    "GET /v1/games/{code}",
    "POST /v1/games/{code}/commands",
    "PUT /v1/games/{code}/deck",
    "DELETE /v1/games/{code}/deck",
]


def parameters(value):
    """Such as `a b= *c=`: `=` marks one with a default, and `*` one that is given by name only."""
    if hasattr(value, "model_fields"):
        return " ".join(f"*{name}{'' if field.is_required() else '='}" for name, field in value.model_fields.items())
    if not (
        inspect.isfunction(value) or (inspect.isclass(value) and (is_dataclass(value) or "__init__" in vars(value)))
    ):
        return ""
    return " ".join(
        "*" * (each.kind is each.KEYWORD_ONLY) + each.name + "=" * (each.default is not each.empty)
        for each in inspect.signature(value).parameters.values()
        if each.kind not in (each.VAR_POSITIONAL, each.VAR_KEYWORD)
    )


def members(kind):
    if issubclass(kind, Enum):
        yield from kind.__members__
    ours = [base for base in kind.__mro__ if base.__module__.startswith("overens")]
    yield from (name for base in ours for name in vars(base) if not name.startswith(("_", "model_")))


def flags(command):
    with contextlib.redirect_stdout(io.StringIO()) as shown, contextlib.suppress(SystemExit):
        main([*command.split(), "--help"])
    return re.findall(r"^  (?:-\w, )?(--[a-z-]+)", shown.getvalue(), re.MULTILINE)


def surface():
    found = {f"overens {command} {flag}": "" for command in COMMANDS for flag in flags(command)}
    for module in [*MODULES, *(each.name for each in pkgutil.walk_packages(engine.__path__, "overens.engine."))]:
        for name in getattr(import_module(module), "__all__", ()):
            value = getattr(import_module(module), name)
            found[f"{module}.{name}"] = parameters(value)
            for member in members(value) if isinstance(value, type) else ():
                found[f"{module}.{name}.{member}"] = parameters(getattr(value, member))
    return found


def takes_every_old_call(old, new):
    old, new = old.split(), new.split()
    optional = {each.strip("*=") for each in new if each.endswith("=")}
    was, now = ([each.strip("=") for each in given if each[0] != "*"] for given in (old, new))
    required = {each.strip("*") for each in old if not each.endswith("=")}
    kept = {each.strip("*=") for each in old} <= {each.strip("*=") for each in new}
    return kept and now[: len(was)] == was and {each.strip("*=") for each in new} <= optional | required


def test_every_released_name_argument_and_flag_is_still_there():
    released, now = json.loads((HERE / "released.json").read_text(encoding="utf-8")), surface()
    assert released.keys() - now.keys() == set()
    assert {name: now[name] for name, old in released.items() if not takes_every_old_call(old, now[name])} == {}


def test_a_renamed_moved_or_newly_required_argument_counts_as_a_break():
    assert all(takes_every_old_call("a b= *c=", new) for new in ("a b= *c=", "a= b= d= *e= *c=", "a b= c="))
    for new in ("x b= *c=", "a d= b= *c=", "a b *c=", "a b= *c= *d", "a b=", "a *b= *c="):
        assert not takes_every_old_call("a b= *c=", new)


def test_every_released_route_is_still_there(referee, tmp_path):
    paths = create_app(Settings(database=f"sqlite:///{tmp_path}/games.sqlite"), referee=referee).openapi()["paths"]
    assert set(ROUTES) <= {f"{method.upper()} {path}" for path, methods in paths.items() for method in methods}


def test_every_name_that_the_docs_call_public_exists():
    page = (HERE.parents[1] / "docs" / "development.md").read_text(encoding="utf-8")
    rows, now = re.findall(r"^\| `(overens\.[\w.]+)` \|(.*)\|$", page, re.MULTILINE), surface()
    listed = {f"{owner}.{name}" for owner, names in rows for name in re.findall(r"`(\w+)`", names)}
    assert len(listed) > 10
    assert listed - now.keys() == set()


if __name__ == "__main__":
    print(json.dumps(surface(), indent=0, sort_keys=True))
