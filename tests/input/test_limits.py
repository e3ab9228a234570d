"""The costliest requests are answered. What they cost is measured by benchmarks/limits.py."""

import pytest

import iudex
from benchmarks.limits import cases

pytestmark = pytest.mark.slow


def test_each_costly_request_reaches_the_work_that_it_is_meant_to_measure(client):
    outcomes = []
    for _, route, body in cases():
        data = body if isinstance(body, bytes) else iudex.to_json(body).encode()
        response = client.request("POST", f"/v1/games/{route}", data=data)
        outcomes.append(response.json.get("code", "answered"))
        assert response.status_code == 200 or len(response.data) < 10_000
    assert outcomes == [
        *["answered"] * 2,
        *["illegal_action", "illegal_action", "too_large"],
        *["answered"] * 6,
        *["answered", "answered", "answered", "impossible_setup"],
        *["answered", "answered", "too_large", *["answered"] * 4, "too_large", "too_large"],
        *["answered"] * 2,
        *["answered", *["too_large"] * 3, *["answered"] * 3],
        "impossible_state",
        *["invalid_request"] * 6,
        *["malformed_json", "malformed_json", "too_large"],
    ]
