"""The page route that draws a personal link. tests/playground scans what it draws."""

import pytest

ROUTE = "/playground/qr-code"


@pytest.mark.parametrize("link", [b"", b"http://home.test/#seat=trajan/a/b", b"<b>" * 170])
def test_a_code_has_no_text_and_is_for_no_cache(client, link):
    reply = client.request("POST", ROUTE, data=link)
    assert (reply.status_code, reply.mimetype) == (200, "image/svg+xml")
    assert reply.headers["Cache-Control"] == "no-store"
    assert "<b>" not in reply.text
    assert "home.test" not in reply.text


def test_more_than_a_link_is_refused(client):
    reply = client.request("POST", ROUTE, data=b"x" * 513)
    assert (reply.status_code, reply.json["code"]) == (413, "too_large")
    assert "512 bytes" in reply.json["detail"]
