"""What both stores promise: the conditional append, the log, news, lifetimes and restoring."""

import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from iudex.matches.limits import DAY, STAGES
from iudex.matches.store import Found, StoredMatch, Version
from tests.support.match_stores import CREATOR, KEY, OTHER_KEY, START, store_at


@pytest.fixture
def store(place):
    store = store_at(place)
    assert store.create(Version(KEY, 1, b"first", "open"), CREATOR)
    return store


@pytest.fixture
def one_of_each_stage(place):
    store = store_at(place)
    for stage in STAGES:
        store.create(Version(stage.encode(), 1, b"first", "open"), CREATOR)
        store.append(Version(stage.encode(), 2, b"second", stage, [b"entry"]))


def stages_in(store):
    found = store.read([stage.encode() for stage in STAGES])
    return {stage for stage, match in zip(STAGES, found, strict=True) if match}


def test_a_version_is_stored_only_after_the_one_before(store):
    assert not store.append(Version(KEY, 3, b"early", "started", [b"a"]))
    assert store.append(Version(KEY, 2, b"second", "started", [b"b"]))
    assert not store.append(Version(KEY, 2, b"late", "started", [b"c"]))
    assert store.append(Version(KEY, 3, b"\x00\xff", "started"))
    assert not store.append(Version(OTHER_KEY, 2, b"of no match", "started", [b"d"]))
    assert not store.create(Version(KEY, 1, b"again", "open"), CREATOR)
    assert store.read([OTHER_KEY, KEY]) == [None, Found(b"\x00\xff", 3, START, START, None)]
    assert (store.log(KEY), store.log(OTHER_KEY)) == ([b"b"], [])


def test_of_many_instances_that_race_one_wins(store, place):
    rivals, start = [store_at(place) for _ in range(4)], threading.Barrier(4)

    def race(number):
        start.wait()
        return rivals[number].append(Version(KEY, 2, b"%d" % number, "started", [b"%d" % number]))

    with ThreadPoolExecutor(4) as pool:
        won = list(pool.map(race, range(4)))
    assert sum(won) == 1
    assert [store.read([KEY])[0].match] == store.log(KEY) == [b"%d" % won.index(True)]


def test_a_log_is_read_in_slices_and_replaced_as_a_whole(store):
    log = [b"a", b"b", b"c", b"d"]
    store.append(Version(KEY, 2, b"second", "started", log[:3]))
    store.append(Version(KEY, 3, b"third", "started", log[3:]))
    for start, stop in (0, None), (3, None), (1, 3), (0, 0), (2, 1), (2, 9), (9, None):
        assert store.log(KEY, start, stop) == log[start:stop]
    store.append(Version(KEY, 4, b"fourth", "started", [b"e"], replace_log=True))
    assert store.log(KEY) == [b"e"]
    store.append(Version(KEY, 5, b"fifth", "finished", replace_log=True))
    assert store.log(KEY) == []


def test_two_hundred_matches_are_read_at_once_and_in_order(store):
    keys = [b"%d" % number for number in range(200)]
    store.restore([StoredMatch(key, 1, key, "started", START, []) for key in keys[::2]])
    expected = [None if number % 2 else key for number, key in enumerate(keys)]
    assert [found and found.match for found in store.read(keys)] == expected


def test_a_large_store_is_dumped_and_pruned_whole(store):
    keys = [b"%03d" % number for number in range(250)]
    store.restore([StoredMatch(key, 1, key, "finished", START - DAY, []) for key in keys])
    assert sorted(stored.key for stored in store.dump()) == [*keys, KEY]
    assert (store.prune(DAY), store.usage().matches) == (250, 1)


def test_news_has_each_change_since_its_cursor(store):
    cursor, versions = store.news(None)
    assert versions is None
    for number in (2, 3):
        store.append(Version(KEY, number, b"%d" % number, "started"))
    cursor, versions = store.news(cursor)
    assert versions == {KEY: 3}
    assert store.news(cursor) == (cursor, {})


@pytest.mark.parametrize(
    ("days", "day", "kept"),
    [
        ("", 29.9, {"open", "started", "clocked", "finished"}),
        ("", 30, {"started", "clocked", "finished"}),
        ("off", 40_000, {"started", "clocked", "finished"}),
        ("7", 6.9, {"open", "started", "clocked", "finished"}),
        ("7", 7, {"open", "clocked"}),
        ("7", 40_000, {"clocked"}),
    ],
)
def test_a_stage_and_the_current_setting_decide_a_life(one_of_each_stage, place, days, day, kept):
    later = store_at(place, day, IUDEX_MATCHES_DAYS=days)
    assert stages_in(later) == kept
    assert later.usage().matches == len(kept)
    assert {stage for stage in STAGES if later.log(stage.encode())} == kept


def test_a_change_renews_a_life_and_turning_the_setting_off_loses_nothing(store, place):
    limited = store_at(place, 3, IUDEX_MATCHES_DAYS="7")
    limited.append(Version(KEY, 2, b"second", "started"))
    [found] = limited.read([KEY])
    assert (found.changed_at, found.expires_at) == (START + 3 * DAY, START + 10 * DAY)
    later = store_at(place, 400)
    assert later.usage().matches == 1
    assert later.read([KEY])[0].expires_at is None


def test_pruning_goes_by_the_last_change_alone(one_of_each_stage, place):
    store_at(place, 5).append(Version(b"started", 3, b"third", "clocked"))
    store = store_at(place, 10)
    assert [store.prune(days * DAY, dry_run=True) for days in (11, 10, 5)] == [0, 3, 4]
    assert store.prune(10 * DAY) == 3
    assert (stages_in(store), store.usage().matches) == ({"started"}, 1)


def test_restoring_never_replaces_a_later_version(store):
    store.append(Version(KEY, 2, b"second", "started", [b"a"]))
    [second] = store.dump()
    assert second == StoredMatch(KEY, 2, b"second", "started", START, [b"a"])
    assert store.restore([second._replace(number=n, match=b"other") for n in (1, 2)]) == 0
    assert list(store.dump()) == [second]

    later = StoredMatch(KEY, 5, b"fifth", "clocked", START - DAY, [b"x", b"y"])
    assert store.restore([later, later._replace(key=OTHER_KEY)]) == 2
    assert sorted(store.dump()) == [later, later._replace(key=OTHER_KEY)]
    assert store.usage().matches == 2
