"""How a server is set up. Each setting is also a flag and a variable, as `--port` and `OVERENS_PORT` are."""

import json
from ipaddress import ip_network
from pathlib import Path
from typing import Annotated, Literal, Self

from platformdirs import user_data_path
from pydantic import BeforeValidator, Field, IPvAnyNetwork, model_validator
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

__all__ = ["Settings"]


def _default_database() -> str:
    return f"sqlite:///{user_data_path('overens', appauthor=False) / 'games.sqlite'}"


def _listed(value: object) -> object:
    """A list may be given as `a,b` or as JSON."""
    if not isinstance(value, str):
        return value
    return json.loads(value) if value.startswith("[") else [item.strip() for item in value.split(",") if item.strip()]


_Listed = BeforeValidator(_listed)
_Count = Annotated[int, Field(ge=1, le=10**9)]
_Time = Annotated[float, Field(gt=0, le=10**6)]


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="OVERENS_", frozen=True, use_attribute_docstrings=True)

    host: str = "127.0.0.1"
    """The address to listen on."""
    port: int = Field(default=8000, ge=0, le=65535)
    """The port to listen on."""
    database: str = Field(default_factory=_default_database, repr=False)
    """sqlite:///FILE or postgresql://...; by default a file in your data folder."""
    workers: _Count = 1
    """Processes, each with a referee of its own."""
    concepts: Annotated[list[Path], NoDecode, _Listed] = []
    """Files of concepts of your own."""
    answers: Annotated[list[Path], NoDecode, _Listed] = []
    """Files of answer lists for your own questions."""
    model: str | None = None
    """A sentence-transformers model or folder to use instead."""
    rulings: Annotated[list[Path], NoDecode, _Listed] = []
    """Files of standing rulings, as `overens rulings export` prints them."""
    remember_rulings: bool = False
    """The rulings made in this database's rooms become standing ones. On with --party."""
    second_opinion: str | None = Field(default=None, repr=False)
    """The address of an OpenAI-compatible API, to which unsure pairs are then sent."""
    second_opinion_model: str | None = None
    """The language model to ask there."""
    second_opinion_seconds: _Time = 5
    """The longest wait for it."""

    public_url: str | None = Field(default=None, pattern=r"^https?://\S+$")
    """Where phones reach this server, for the invitation on a page opened through localhost."""
    root_path: str = Field(default="", pattern=r"^(/[A-Za-z0-9._~-]+)*$")
    """The prefix that a proxy strips, such as /overens."""
    trusted_proxies: Annotated[list[IPvAnyNetwork], NoDecode, _Listed] = [ip_network("127.0.0.1"), ip_network("::1")]
    """The addresses and networks whose X-Forwarded-For and X-Forwarded-Proto are believed."""
    cors_origins: Annotated[list[str], NoDecode, _Listed] = ["*"]
    """The origins whose pages may call this server."""
    api_keys: Annotated[list[Annotated[str, Field(min_length=1)]], NoDecode, _Listed] = Field(default=[], repr=False)
    """If there are any, the referee's routes and /metrics need one as a bearer token."""

    log_format: Literal["auto", "json", "text"] = "auto"
    """json, text, or auto for text on a terminal only."""
    log_level: Literal["info", "warning", "error"] = "info"
    """info, warning or error."""
    access_log: bool = False
    """Log each request's route, status and duration."""

    max_body_bytes: _Count = Field(default=256 * 1024, ge=1024)
    """The size of a request's body."""
    max_nesting: _Count = Field(default=32, ge=8)
    """The depth of a JSON body."""
    max_message_bytes: _Count = Field(default=4096, ge=256)
    """The size of a message from a socket."""
    max_rooms: _Count = 100_000
    """Rooms in the database."""
    max_commands: _Count = 100_000
    """Commands in one game, drafts included."""
    max_sockets: _Count = 10_000
    """Sockets open to one process."""
    max_requests: _Count = 2000
    """Game requests under way in one process."""
    referee_queue: _Count = 5000
    """Calls to the referee's routes waiting in one process."""
    requests_per_minute: _Count = 30_000
    """Requests and socket messages from one address."""
    rooms_per_day: _Count = 2500
    """New rooms from one address."""
    wrong_codes_per_minute: _Count = 60
    """Unknown room codes from one address."""
    sockets_per_address: _Count = 2000
    """Sockets open from one address."""
    sockets_per_viewer: _Count = 100
    """Sockets of one player, or of all a room's screens."""
    keep_days: _Time = 30
    """A room is deleted this long after its last change."""
    patience_seconds: _Time = 20
    """The longest wait for a body, a socket's reader, the database or a turn with the referee."""

    tick_seconds: _Time = 0.2
    """How often deadlines are looked for, and on SQLite other processes' changes."""
    settle_seconds: _Time = 0.5
    """The referee begins on an answer that has not changed for this long."""
    sweep_seconds: _Time = 60
    """How often old rooms are deleted and the rest counted."""
    roll_call_seconds: _Time = 2
    """How often open sockets are counted."""
    away_seconds: _Time = 30
    """A player with no socket is away this long after a request."""
    goodbye_seconds: _Time = 5
    """A player is away this long after the last socket closes."""

    @model_validator(mode="after")
    def _roll_is_called_in_time(self) -> Self:
        if self.roll_call_seconds >= min(self.away_seconds, self.goodbye_seconds):
            raise ValueError("roll_call_seconds must be less than away_seconds and goodbye_seconds")
        return self
