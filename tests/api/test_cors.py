import pytest

from tests.support.client import Client

ALLOWED = "Access-Control-Allow-Origin"
NEW = "/v1/games/trajan/new"


def preflight(client, path, origin):
    headers = {
        "Origin": origin,
        "Access-Control-Request-Method": "POST",
        "Access-Control-Request-Headers": "Authorization, Content-Type",
    }
    return client.request("OPTIONS", path, headers=headers)


@pytest.fixture
def guarded(tmp_path):
    return Client(tmp_path, IUDEX_CORS_ORIGINS="https://a.example, https://B.example/")


@pytest.mark.parametrize(
    ("method", "path", "status"),
    [("GET", "/v1/games", 200), ("POST", NEW, 400), ("GET", "/nowhere", 404), ("GET", NEW, 405)],
)
def test_by_default_every_reply_is_open_to_any_origin(client, method, path, status):
    response = client.request(method, path, headers={"Origin": "https://a.example"})
    assert (response.status_code, response.headers[ALLOWED]) == (status, "*")
    assert {"Location", "Retry-After"} <= set(response.access_control_expose_headers)
    assert "Access-Control-Allow-Credentials" not in response.headers


@pytest.mark.parametrize("path", [NEW, "/v1/games/chess/new"])
def test_preflights_are_answered_and_cached(client, path):
    response = preflight(client, path, "https://a.example")
    assert (response.status_code, response.headers[ALLOWED]) == (204, "*")
    assert "POST" in response.access_control_allow_methods
    assert set(response.access_control_allow_headers) == {"Authorization", "Content-Type"}
    assert response.access_control_max_age == 86400


@pytest.mark.parametrize("origin", ["https://a.example", "https://b.example"])
def test_listed_origins_are_allowed(guarded, origin):
    response = guarded.post("trajan", "new", {"players": 2}, headers={"Origin": origin})
    assert (response.status_code, response.headers[ALLOWED]) == (200, origin)
    assert "Origin" in response.headers.getlist("Vary")
    assert preflight(guarded, NEW, origin).headers[ALLOWED] == origin


@pytest.mark.parametrize(
    "origin", ["https://c.example", "http://a.example", "null", "http://localhost:81"]
)
def test_any_other_origin_is_refused_even_without_a_preflight(guarded, origin):
    posted = guarded.post("trajan", "new", {"players": 2}, headers={"Origin": origin})
    for response in (posted, preflight(guarded, NEW, origin)):
        assert (response.status_code, response.json["code"]) == (403, "origin_not_allowed")
        assert ALLOWED not in response.headers


def test_the_services_own_pages_may_call_it(guarded):
    own = {"Origin": "http://localhost"}
    assert guarded.post("trajan", "new", {"players": 2}, headers=own).status_code == 200


def test_a_client_that_is_no_browser_needs_no_origin(guarded):
    assert guarded.post("trajan", "new", {"players": 2}).status_code == 200
