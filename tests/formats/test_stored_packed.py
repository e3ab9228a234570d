"""Packed states are a stored format. Each line in packed-1/ is a state of the game in 1/."""

import base64
import json
import zlib
from pathlib import Path

import pytest

HERE = Path(__file__).parent
FILES = sorted(HERE.glob("1/*.json"))


def pairs(path):
    stored = json.loads(path.read_bytes())
    lines = (HERE / "packed-1" / f"{path.stem}.txt").read_text().split()
    return [(line, point["state"]) for line, point in zip(lines, stored["states"], strict=True)]


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
def test_a_stored_packed_state_opens_whole(client, path):
    for packed, state in pairs(path):
        assert client.ok(state["game"], "validate", packed=packed, include=["state"]) == {
            "state": state
        }


def test_a_packed_state_is_what_the_manual_says(client):
    _, state = pairs(FILES[0])[0]
    packed = client.ok(state["game"], "validate", state=state, include=["packed"])["packed"]
    version, game, data, checksum = packed.split(".")
    assert (version, game) == ("iudex1", state["game"])
    assert checksum == f"{zlib.crc32(packed[:-8].encode()):08x}"
    assert json.loads(zlib.decompress(base64.urlsafe_b64decode(data + "=="), wbits=-15)) == state
