import pytest


@pytest.mark.parametrize("path", ["/", "/play/KMTWRZFH", "/screen/KMTWRZFH", "/referee", "/pages/index.html"])
def test_every_page_has_a_strict_policy(server, path):
    reply = server.api.get(path)
    policy = reply.headers["Content-Security-Policy"]
    assert reply.status_code == 200
    assert policy.startswith("default-src 'none'; script-src 'self'; style-src 'self';")
    assert "unsafe" not in policy


def test_a_qr_code_is_drawn_for_a_link_of_any_allowed_length(server):
    assert server.api.get("/invitation/qr.svg", params={"link": "🦆" * 300}).headers["Content-Type"] == "image/svg+xml"
    assert server.api.get("/invitation/qr.svg", params={"link": "x" * 301}).status_code == 422
