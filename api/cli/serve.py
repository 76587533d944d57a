"""`overens serve`."""

import argparse
import json
import os
import sys
from collections.abc import Sequence
from typing import TYPE_CHECKING

from overens.api.cli.shared import CommandError, add_database_option, add_referee_options, setup_errors, user_errors

if TYPE_CHECKING:
    from overens.api.settings import Settings

__all__ = ["add_arguments", "serve"]

_FLAGS = ("host", "port", "database", "workers", "concepts", "model")
_EVERYWHERE = "0.0.0.0"
_LOOPBACK = ("127.0.0.1", "localhost", "::1")
_PING_SECONDS = 10  # a phone that drops off the network is noticed within twice this


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--host", metavar="H", help="the address to listen on (default: 127.0.0.1)")
    parser.add_argument("--port", metavar="P", type=int, help="default: 8000")
    parser.add_argument("--party", action="store_true", help="open to the local network, with a QR code for phones")
    add_database_option(parser)
    parser.add_argument("--workers", metavar="N", type=int, help="processes, each with a referee (default: 1)")
    add_referee_options(parser)
    parser.set_defaults(run=_run)


def _run(args: argparse.Namespace) -> int:
    from overens.api.settings import Settings

    with user_errors(), setup_errors():
        settings = Settings(**{flag: value for flag in _FLAGS if (value := getattr(args, flag)) not in (None, [])})
        if args.party:
            host = args.host or _EVERYWHERE
            urls = _party_urls(host, settings)
            serve(settings.model_copy(update={"host": host, "public_url": urls[0]}), urls)
        else:
            serve(settings)
    return 0


def _party_urls(host: str, settings: "Settings") -> list[str]:
    from overens.api.web.party import local_addresses

    if settings.public_url:
        return [settings.public_url]
    if not settings.port:
        raise CommandError("A party needs a port that can be printed: give --port a number other than 0.")
    addresses = local_addresses() if host in (_EVERYWHERE, "::") else [f"[{host}]" if ":" in host else host]
    if not addresses:
        raise CommandError("This computer is on no network. Connect it to the phones' Wi-Fi and try again.")
    return [f"http://{address}:{settings.port}" for address in addresses]


def serve(settings: "Settings", party: Sequence[str] = ()) -> None:
    import uvicorn
    from fastapi import FastAPI

    from overens.api.app import create_app
    from overens.api.web.party import invitation

    # Built here even for workers, so that a fault in the setup is reported once and plainly.
    app: FastAPI | str = create_app(settings)
    if settings.workers > 1:
        app = "overens.api.app:create_app"
        for name, value in settings.model_dump(mode="json", exclude_none=True).items():
            os.environ[f"OVERENS_{name.upper()}"] = value if isinstance(value, str) else json.dumps(value)
    if party:
        invitation(party, sys.stdout)
    elif settings.host in _LOOPBACK:
        print("Only this computer can join. To play on phones, run `make party` (overens serve --party).", flush=True)
    uvicorn.run(
        app,
        factory=settings.workers > 1,
        host=settings.host,
        port=settings.port,
        workers=settings.workers,
        log_level="warning" if party else "info",  # or the QR code would scroll away
        access_log=False,
        ws_max_size=4096,
        ws_ping_interval=_PING_SECONDS,
        ws_ping_timeout=_PING_SECONDS,
        timeout_worker_healthcheck=60,  # loading the referee takes a while
    )
