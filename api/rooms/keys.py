"""Room codes, tokens, and the digests that are stored in place of secrets."""

import hashlib
import hmac
import json
import re
import secrets
from typing import NamedTuple

__all__ = ["Claim", "claim", "digest", "new_code", "read_code", "token_from"]

# No vowels, so no words; no digits; and none of B, D, N, Q and V, which are misheard. Eight give 31 bits.
_LETTERS = "CFGHJKLMPRSTWXZ"
_LENGTH = 8


class Claim(NamedTuple):
    """An idempotency key and the body that came with it, each as a digest."""

    key: str
    request: str


def claim(key: str | None, body: object, *scope: str) -> Claim | None:
    """None if the request has no key. One key may be used again in another `scope`."""
    return Claim(digest(*scope, key), digest(key, json.dumps(body, sort_keys=True))) if key else None


def new_code() -> str:
    return "".join(secrets.choice(_LETTERS) for _ in range(_LENGTH))


def read_code(typed: str) -> str | None:
    """The code in `kmtw-rzfh`, or None if it cannot be one."""
    code = re.sub(r"[\s-]", "", typed).upper()
    return code if re.fullmatch("[A-Z]{1,16}", code) else None


def digest(*parts: str) -> str:
    return hashlib.sha256(json.dumps(parts).encode()).hexdigest()


def token_from(key: str, nonce: str) -> str:
    """A token that can be given again for the same idempotency key, though only the nonce is stored."""
    return hmac.new(key.encode(), nonce.encode(), "sha256").hexdigest()
