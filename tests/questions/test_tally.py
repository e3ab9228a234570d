"""The final scoring of a real table. Its arithmetic is tested with the game's."""

import random

import pytest

import iudex
from iudex.text.languages import LANGUAGES
from tests.support.games import plain, positions
from tests.support.trajan import TRAJAN

FINAL = (
    "hand_cards", "camp_workers", "camp_legionnaires",
    "unfinished_trajan_tiles", "construction_sets", "bonus_tiles",
)  # fmt: skip


def tally(*seats, **fields):
    return TRAJAN.calculate("tally", {"seats": seats, **fields})


def bonus(yellow="", grey=""):
    sides = ("yellow", yellow), ("grey", grey)
    return [{"tile": tile, "side": side} for side, tiles in sides for tile in tiles.split()]


def as_counted_at_the_table(state):
    sites = [site for row in state["sites"] for site in row]
    lands = state["provinces"].values()
    copied = ("camp_workers", "camp_legionnaires", "display", "forum_tiles", "bonus_tiles")
    return [
        {
            "track": sum(player["points"].values()),
            "hand_cards": len(player["hand"]),
            "unfinished_trajan_tiles": len(player["slots"]),
            "site_workers": sum(seat in site["workers"] for site in sites),
            "province_legionnaires": sum(seat in land["legionnaires"] for land in lands),
            "construction": [tile.partition("_")[0] for tile in player["construction_tiles"]],
        }
        | {name: player[name] for name in copied}
        for seat, player in enumerate(state["seats"])
    ]


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("seed", range(6))
def test_the_tally_of_a_finished_game_equals_its_scores(players, seed):
    end = positions("trajan", players, seed, {"lap_length": [None, 30][seed % 2]})[-1]
    seats = as_counted_at_the_table(plain(end))
    answer = tally(*seats, election=[disc.seat for disc in end.senate])
    assert answer.winners == TRAJAN.status(end).winners
    for counted, scored in zip(answer.scores, TRAJAN.scores(end), strict=True):
        assert (counted.points, counted.rank) == (scored.points, scored.rank)
        final = {category: scored.breakdown[category] for category in FINAL}
        assert counted.breakdown == {"track": seats[scored.seat]["track"]} | final


def test_whatever_is_left_out_is_none():
    assert plain(tally({}).scores) == [
        {
            "seat": 0,
            "points": 0,
            "breakdown": dict.fromkeys(("track", *FINAL), 0),
            "rank": 1,
            "bonus_tiles": [],
        }
    ]


@pytest.mark.parametrize(
    ("election", "ranks"),
    [(None, [1, 4, 1, 3]), ([], [1, 4, 1, 3]), ([1, 2, 3, 0], [2, 4, 1, 3])],
)
def test_the_election_breaks_ties_and_without_it_they_share_a_rank(election, ranks):
    seats = {"track": 50}, {"track": -3}, {"track": 48, "hand_cards": 2}, {"track": 49}
    answer = tally(*seats, election=election)
    assert [score.rank for score in answer.scores] == ranks
    assert answer.winners == [seat for seat, rank in enumerate(ranks) if rank == 1]
    broken = [plain(event) for event in answer.events if event.type == "tie_broken"]
    assert broken == [{"type": "tie_broken", "seats": [2, 0], "points": 50}] * bool(election)


def test_each_bonus_tile_has_its_points_with_wildcards_where_they_pay_best():
    seat = {
        "bonus_tiles": bonus("wine_fish games", "scrolls_oil bread workers")[::-1],
        "display": ["oil", "oil"],
        "forum_tiles": ["wild_commodity", "wild_commodity", "wild_demand"],
        "site_workers": 3,
    }
    (score,) = tally(seat).scores
    assert [(each.tile, each.points) for each in score.bonus_tiles] == [
        ("workers", 2), ("bread", 0), ("scrolls_oil", 4), ("games", 9), ("wine_fish", 6),
    ]  # fmt: skip


@pytest.mark.parametrize(
    ("tiles", "wildcards", "sets"),
    [
        ("door door roof", 1, [("door", 2, 1, 10)]),
        ("door door door roof roof roof", 2, [("door", 3, 1, 20), ("roof", 3, 1, 20)]),
        ("stairs stairs stairs stairs", 1, [("stairs", 4, 0, 20)]),
        ("door", 1, []),
    ],
)
def test_a_set_tells_the_wildcards_that_it_needed(tiles, wildcards, sets):
    seat = {"construction": tiles.split(), "forum_tiles": ["wild_construction"] * wildcards}
    told = [event for event in tally(seat).events if event.type == "set_counted"]
    assert [(e.construction, e.tiles, e.wildcards, e.points) for e in told] == sets


def test_the_reasons_add_up_to_the_points_and_each_has_a_sentence():
    chance, parts = random.Random(1), plain(TRAJAN.about().components)
    wild = ["wild_commodity", "wild_demand", "wild_construction"] * 2
    for _ in range(100):
        seat = {
            "track": chance.randint(-5, 5),
            "hand_cards": chance.randrange(3),
            "site_workers": chance.randrange(6),
            "province_legionnaires": chance.randrange(3),
            "construction": chance.sample(["door", "roof", "window"] * 4, chance.randrange(9)),
            "display": chance.sample(parts["goods"], chance.randrange(9)),
            "forum_tiles": chance.sample([*wild, "bread", "games"], chance.randrange(6)),
            "bonus_tiles": [
                {"tile": tile, "side": chance.choice(["yellow", "grey"])}
                for tile in chance.sample(list(parts["bonus_tiles"]), chance.randrange(6))
            ],
        }
        answer = tally(seat)
        *reasons, result = answer.events
        assert sum(reason.points for reason in reasons) == answer.scores[0].points
        assert result.type == "game_ended"
        for language in LANGUAGES:
            assert all(TRAJAN.describe(event, language).endswith(".") for event in answer.events)


@pytest.mark.parametrize(
    ("seats", "pointer", "rule", "limit"),
    [
        ([{"display": ["wine"] * 3}] * 2, "/seats/1/display", "cards", "0 to 5 wine cards, not 6"),
        ([{"display": ["oil"]}, {"hand_cards": 60}], "/seats/1/hand_cards", "cards", "0 to 60"),
        ([{"construction": ["door"] * 5}], "/seats/0/construction", "construction_tiles", "0 to 4"),
        (
            [{"forum_tiles": ["wild_construction"] * 200}],
            "/seats/0/forum_tiles",
            "forum_tiles",
            "0 to 2",
        ),
        (
            [{"bonus_tiles": bonus("bread")}, {"bonus_tiles": bonus(grey="bread")}],
            "/seats/1/bonus_tiles",
            "bonus_tiles",
            "0 to 1",
        ),
        ([{"camp_workers": 8, "site_workers": 8}], "/seats/0/site_workers", "tokens", "0 to 15"),
        ([{"province_legionnaires": 11}], "/seats/0/province_legionnaires", "tokens", "0 to 10"),
        ([{"unfinished_trajan_tiles": 7}], "/seats/0/unfinished_trajan_tiles", "arch", "0 to 6"),
    ],
)
def test_more_pieces_than_the_box_has_are_impossible(seats, pointer, rule, limit):
    with pytest.raises(iudex.ImpossibleState) as refused:
        tally(*seats)
    (violation,) = refused.value.errors
    assert (violation.pointer, violation.rule) == (pointer, f"state.{rule}")
    assert f"{violation.most} {violation.piece or ''}" in violation.detail
    assert limit in violation.detail


@pytest.mark.parametrize("election", [[0], [1, 1], [0, 2], [0, 1, 2]])
def test_an_election_lists_each_seat_once(election):
    with pytest.raises(iudex.ImpossibleState, match=r"At /election: .* the seats 0 to 1 once"):
        tally({}, {}, election=election)


def test_the_sentences_say_what_each_point_is_for():
    ann = {
        "track": 1,
        "camp_workers": 2,
        "construction": ["roof"],
        "display": ["wine"],
        "forum_tiles": ["wild_construction", "wild_construction", "wild_commodity", "wild_demand"],
        "bonus_tiles": bonus("wine_fish", "games"),
    }
    rival = {"track": 22, "site_workers": 5, "bonus_tiles": bonus("bread", "workers")}
    events = tally(ann, rival, election=[1, 0]).events
    assert [TRAJAN.describe(event, names=["Ann"]) for event in events] == [
        "Ann has 1 point on the score track.",
        "Ann scores 2 points for workers left in the camp.",
        "Ann scores 10 points for a set of 1 roof tile and 2 wildcards.",
        "Ann scores 6 points for the yellow bonus tile “wine and fish”, with 1 such card in the "
        "display and 1 wildcard.",
        "Ann scores 6 points for the grey bonus tile “games”, with 1 wildcard.",
        "Seat 2 has 22 points on the score track.",
        "Seat 2 scores 0 points for the yellow bonus tile “bread”, with no such forum tile left.",
        "Seat 2 scores 3 points for the grey bonus tile “workers”, with 5 workers on sites.",
        "Seat 2 and Ann are level on 25 points, and rank in this order, as in the last election.",
        "The game is over: seat 2 wins.",
    ]
