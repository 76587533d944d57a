import io
import re

import pytest
import segno

from overens.api.cli import main, serve
from overens.api.web import party

URL = "http://192.168.1.7:8000"


@pytest.fixture
def served(monkeypatch):
    """What `overens serve` would listen on, on a computer with two networks."""
    calls = []
    monkeypatch.setattr(party, "local_addresses", lambda: ["192.168.1.7", "10.0.0.7"])
    monkeypatch.setattr(
        serve, "serve", lambda settings, urls=(): calls.append((settings.host, settings.public_url, urls))
    )
    return calls


def test_the_home_network_outranks_bridges_and_vpns():
    interfaces = [("lo", "127.0.0.1"), ("docker0", "172.17.0.1"), ("VirtualBox Host-Only", "192.168.56.1")]
    interfaces += [("eth1", "169.254.3.4"), ("eth0", "10.0.0.7"), ("Wi-Fi", "192.168.1.7")]
    assert party.rank(interfaces) == ["192.168.1.7", "10.0.0.7", "169.254.3.4", "192.168.56.1", "172.17.0.1"]


def test_the_printed_qr_code_is_that_of_the_first_address():
    out = io.StringIO()
    party.invitation([URL, "http://10.0.0.7:8000"], out)
    lines = re.findall("\033\\[30;107m(.*)\033", out.getvalue())
    printed = [[int(char in dark) for char in line] for line in lines for dark in ("▀█", "▄█")]
    assert printed[:-1] == [list(row) for row in segno.make_qr(URL).matrix_iter(border=3)]
    assert f"open {URL}\nIf phones cannot reach it, try http://10.0.0.7:8000" in out.getvalue()


def test_a_terminal_with_no_block_characters_still_gets_the_address():
    out = io.TextIOWrapper(io.BytesIO(), "ascii")
    party.invitation([URL], out)
    assert URL.encode() in out.buffer.getvalue()


def test_only_a_party_is_open_to_the_network(served):
    main(["serve"])
    main(["serve", "--party"])
    main(["serve", "--party", "--host", "10.0.0.7", "--port", "9000"])
    assert served == [
        ("127.0.0.1", None, ()),
        ("0.0.0.0", URL, [URL, "http://10.0.0.7:8000"]),
        ("10.0.0.7", "http://10.0.0.7:9000", ["http://10.0.0.7:9000"]),
    ]


def test_a_party_with_no_network_says_so(served, monkeypatch, capsys):
    monkeypatch.setattr(party, "local_addresses", list)
    assert main(["serve", "--party"]) == 1
    assert "on no network" in capsys.readouterr().err
