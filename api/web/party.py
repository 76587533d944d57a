"""Finds this computer on the local network, and tells the table where it is."""

import socket
from collections.abc import Iterable, Sequence
from ipaddress import IPv4Address
from typing import TextIO

import psutil
import segno

__all__ = ["invitation", "local_addresses", "rank"]

_VIRTUAL = ("br-", "bridge", "docker", "lxc", "podman", "tailscale", "tap", "tun", "utun", "veth", "wg", "zt")
_VIRTUAL_WORDS = ("vbox", "virbr", "virtual", "vmnet", "vpn")
_BLACK_ON_WHITE = "\033[30;107m{}\033[0m"
_BLOCKS = {(0, 0): " ", (1, 0): "▀", (0, 1): "▄", (1, 1): "█"}


def local_addresses() -> list[str]:
    """The addresses at which a phone might reach this computer, the likeliest first."""
    running = {name for name, status in psutil.net_if_stats().items() if status.isup}
    return rank(
        (name, address.address)
        for name, addresses in psutil.net_if_addrs().items()
        for address in addresses
        if name in running and address.family == socket.AF_INET
    )


def rank(interfaces: Iterable[tuple[str, str]]) -> list[str]:
    """Order (name, address): a real network before a VPN or a container's bridge, and a home's range first."""

    def doubts(name: str, address: IPv4Address) -> tuple[bool, ...]:
        virtual = name.startswith(_VIRTUAL) or any(word in name for word in _VIRTUAL_WORDS)
        return virtual, address.is_link_local, not address.is_private, not str(address).startswith("192.168.")

    found = [(name.lower(), IPv4Address(address)) for name, address in interfaces]
    return [str(address) for _, address in sorted(found, key=lambda pair: doubts(*pair)) if not address.is_loopback]


def invitation(urls: Sequence[str], out: TextIO) -> None:
    """Print the first address with its QR code, and the others in case the guess is wrong."""
    first, *others = urls
    try:
        print("", *_qr_lines(first), sep="\n", file=out)
    except UnicodeEncodeError:
        segno.make_qr(first).terminal(out)
    print(f"\nThe party is on! On the same Wi-Fi, scan the code or open {first}", file=out)
    if others:
        print(f"If phones cannot reach it, try {' or '.join(others)}", file=out)
    print("Press Ctrl+C to stop.\n", file=out, flush=True)


def _qr_lines(url: str) -> list[str]:
    """Two rows of the code to a line, in fixed colours, so that it scans on a dark terminal as on a light one."""
    rows = [list(row) for row in segno.make_qr(url).matrix_iter(border=3)]
    rows.append([0] * len(rows))
    pairs = zip(rows[::2], rows[1::2], strict=True)
    return [_BLACK_ON_WHITE.format("".join(_BLOCKS[cell] for cell in zip(*pair, strict=True))) for pair in pairs]
