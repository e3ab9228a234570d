"""What a match of 1.1.0 gains. That release played this one, in which "ann" left twice."""

import gzip
import json

from iudex.matches import codec
from iudex.matches.store import StoredMatch
from tests.matches.tables import ROMANS, Caller, Table
from tests.support.programs import ROOT

FILE = ROOT / "tests/formats/matches-1.1.0/left-and-returned.json.gz"


def test_it_gains_its_result_distinct_names_and_who_played(site):
    old = json.loads(gzip.decompress(FILE.read_bytes()))
    key, log = codec.key_of(old["id"]), [entry.encode() for entry in old["log"]]
    site.store.restore(
        [StoredMatch(key, old["version"], old["match"].encode(), "finished", 1, log)]
    )
    table = Table(site, ROMANS, old["id"])
    ann = Caller(table, old["token"])
    record = ann.ok("record")
    assert (record["names"], record["bot_actions"]) == (["Ann", "ann 2", None], old["bot_actions"])
    seats = [record["actions"][index]["seat"] for index in old["bot_actions"]]
    assert table.seats("bot_actions") == [0, seats.count(1), seats.count(2)]
    assert table.told()[-1] == {"type": "game_ended", "winners": record["result"]["winners"]}

    assert ann.ok("rematch")["seat"] == 1
    assert (ann.ok("record"), table.stored()[1]) == (record, [])
