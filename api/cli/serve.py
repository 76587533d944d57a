"""`overens serve`."""

import argparse
import sys
from collections.abc import Sequence
from typing import TYPE_CHECKING, get_origin

from overens.api.cli.shared import CommandError, setup_errors, user_errors

if TYPE_CHECKING:
    from overens.api.settings import Settings

__all__ = ["add_arguments", "serve"]

_EVERYWHERE = "0.0.0.0"
_LOOPBACK = ("127.0.0.1", "localhost", "::1")
_LOOPBACK_HINT = "Only this computer can join. To play on phones, run `make party` (overens serve --party)."


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """A flag for each setting, which checks its value."""
    from overens.api.settings import Settings

    parser.epilog = "Each setting can also be given in the environment, as OVERENS_PORT is. Separate a list by commas."
    parser.add_argument("--party", action="store_true", help="Open to the local network, with a QR code for phones.")
    for name, field in Settings.model_fields.items():
        flag, default = f"--{name.replace('_', '-')}", None if field.default_factory else field.default
        default = ",".join(map(str, default)) if isinstance(default, list) else default
        text = f"{field.description} Default: {default}" if default else field.description
        if field.annotation is bool:
            parser.add_argument(flag, action=argparse.BooleanOptionalAction, help=text)
        elif get_origin(field.annotation) is list:
            parser.add_argument(flag, metavar="LIST", action="extend", type=_items, help=text)
        else:
            parser.add_argument(flag, metavar="N" if field.annotation in (int, float) else "TEXT", help=text)
    parser.set_defaults(run=_run)


def _items(text: str) -> list[str]:
    return [item.strip() for item in text.split(",") if item.strip()]


def _run(args: argparse.Namespace) -> int:
    from overens.api.settings import Settings

    with user_errors("settings"):
        given = {name: value for name in Settings.model_fields if (value := getattr(args, name)) is not None}
        settings = Settings(**given)
        with setup_errors():
            if args.party:
                host = args.host or _EVERYWHERE
                urls = _party_urls(host, settings)
                quiet = {} if "log_level" in settings.model_fields_set else {"log_level": "warning"}  # for the QR code
                learning = {} if "remember_rulings" in settings.model_fields_set else {"remember_rulings": True}
                serve(settings.model_copy(update={"host": host, "public_url": urls[0], **quiet, **learning}), urls)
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
    from overens.api import process
    from overens.api.web.party import invitation

    def greet() -> None:
        if party:
            invitation(party, sys.stdout)
        elif settings.host in _LOOPBACK:
            print(_LOOPBACK_HINT, flush=True)

    process.run(settings, greet)
