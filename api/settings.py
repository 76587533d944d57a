"""How a server is set up. Each setting can also be given in the environment, as `OVERENS_PORT` is."""

from pathlib import Path

from platformdirs import user_data_path
from pydantic import Field
from pydantic_settings import BaseSettings, SettingsConfigDict

__all__ = ["Settings"]


def _default_database() -> str:
    return f"sqlite:///{user_data_path('overens', appauthor=False) / 'games.sqlite'}"


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="OVERENS_", frozen=True)

    host: str = "127.0.0.1"
    port: int = Field(default=8000, ge=0, le=65535)
    public_url: str | None = Field(default=None, description="Where phones reach a page opened through localhost.")
    workers: int = Field(default=1, ge=1)
    database: str = Field(default_factory=_default_database, repr=False)

    concepts: list[Path] = []
    model: str | None = None
    referee_threads: int = Field(default=2, ge=1, description="For rooms, and as many again for the referee routes.")

    cors_origins: list[str] = ["*"]
    max_body_bytes: int = Field(default=256 * 1024, ge=1024)

    tick_seconds: float = Field(
        default=0.2, gt=0, description="How often stored deadlines and others' changes are looked for."
    )
    roll_call_seconds: float = Field(
        default=2, gt=0, description="How often sockets are counted; keep it below the next two."
    )
    away_seconds: float = Field(
        default=30, gt=0, description="A player with no socket is away this long after a request."
    )
    goodbye_seconds: float = Field(
        default=5, gt=0, description="A player is away this long after the last socket closes."
    )
