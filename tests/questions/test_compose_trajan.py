"""What an author of Trajan puzzles gets for a wish: the rest of the position, or advice."""

from collections import Counter

import pytest

import iudex
from tests.support.games import plain
from tests.support.trajan import TRAJAN

BLUES = {"tray": "seaport", "tile": "points:blue-blue"}
EMPTY_TRAYS = dict.fromkeys(("seaport", "forum", "military", "senate", "trajan"), ())


def compose(*seats, players=2, seed="ostia", **board):
    return TRAJAN.compose(players, {"seats": seats, **board}, seed)


def yellow(tiles):
    return {"bonus_tiles": [{"tile": tile, "side": "yellow"} for tile in tiles.split()]}


def discs(*spaces):
    return [{"seat": seat, "space": space} for seat, space in enumerate(spaces)]


def sites(*first):
    return [[*first, *[{}] * (5 - len(first))], *[[{}] * 5] * 3]


@pytest.mark.parametrize("players", [2, 3, 4])
def test_with_nothing_given_it_is_like_the_first_turn_of_a_game(players):
    def sizes(value):
        if isinstance(value, dict):
            return {name: sizes(field) for name, field in value.items() if name != "trajan_stacks"}
        return len(value) if isinstance(value, list) else "id" if isinstance(value, str) else value

    composed = plain(TRAJAN.compose(players, {}, options={"quick_setup": True}))
    dealt = plain(TRAJAN.new(players, options={"quick_setup": True}))
    assert sizes(composed) == sizes(dealt)
    assert list(map(sizes, composed["seats"])) == list(map(sizes, dealt["seats"]))
    assert composed["pending"] == dealt["pending"]


def test_the_seed_decides_the_rest_and_a_wish_moves_only_its_own_kind_of_piece():
    assert compose() == compose() != compose(seed="portus")
    with_wine = compose({"hand": ["wine"]})
    assert (with_wine.forum, with_wine.seats[0].trays) == (
        compose().forum,
        compose().seats[0].trays,
    )


def test_null_is_filled_in_and_an_empty_list_is_none():
    nulls = dict.fromkeys(("hand", "slots", "bonus_tiles", "camp_workers", "trays"))
    assert compose(nulls, forum=None, quarter=None, provinces=None) == compose()
    state = compose({"hand": [], "slots": [], "bonus_tiles": [], "camp_workers": 0}, forum=[])
    player = state.seats[0]
    assert (state.forum, player.hand, player.slots, player.bonus_tiles) == ((), (), (), ())
    assert (player.camp_workers, player.supply) == (0, 14)


def test_a_null_arch_is_in_the_centre_and_a_null_leader_in_the_camp():
    deployed = {"alpes": {"legionnaires": [0, 1]}}
    sent, left_out = compose({"arch": None, "leader": None}, {}, provinces=deployed).seats
    assert (sent.arch, len(sent.slots), sent.leader) == (None, 6, None)
    assert (left_out.arch, len(left_out.slots), left_out.leader) == ("seaport", 3, "alpes")


def test_the_arch_and_the_slots_make_way_for_each_other():
    by_slots, by_arch = compose({"slots": [BLUES]}, {"arch": "forum"}).seats
    assert by_slots.arch == "forum"
    assert [slot.tray for slot in by_arch.slots] == ["senate", "construction"]


def test_one_tray_one_province_or_one_ship_can_be_given_alone():
    state = compose(
        {"trays": {"forum": ["blue", "blue", "pink"], "senate": []}},
        provinces={"alpes": {"tile": "wild_extra"}, "raetia": {}},
        ships={"pairs": "back"},
    )
    assert [len(markers) for markers in state.seats[0].trays.values()] == [3, 3, 2, 0, 2, 2]
    assert [land.tile for land in state.provinces.values()][:2] == ["wild_extra", None]
    assert state.provinces.noricum.tile
    assert state.ships.values() == ("front", "back", "front")


def test_construction_tiles_bring_workers_and_workers_bring_tiles():
    tiles = ["door_2", "door_3", "door_4", "roof_2", "roof_3", "roof_4"]
    state = compose({"construction_tiles": tiles})
    assert [[site.workers for site in row] for row in state.sites[:2]] == [
        [(0,)] * 5,
        [(), (), (), (), (0,)],
    ]
    state = compose(sites=sites({"workers": [1]}, {"workers": [1]}, {"workers": [0]}))
    assert [len(player.construction_tiles) for player in state.seats] == [1, 2]


def test_points_are_the_least_that_the_pieces_imply():
    seat = {
        "kept_tiles": ["bread:pink-pink"],
        "plus_two": ["forum", "senate"],
        "construction_tiles": ["door_5", "roof_2"],
        "display": ["wine", "wine"],
    }
    state = compose(seat, quarter=3, senate=discs(3, 0), provinces={"alpes": {"legionnaires": [0]}})
    assert [+Counter(score.breakdown) for score in TRAJAN.scores(state)] == [
        {"trajan_tiles": 1 + 4 + 4, "senate": 2 + 3 + 4, "construction": 5 + 2},
        {},
    ]
    assert [score.points for score in TRAJAN.scores(state)] == [25, 0]


@pytest.mark.parametrize(
    ("seats", "quarter"),
    [
        ([yellow("bread")], 1),
        ([yellow("bread games")], 2),
        ([yellow("bread games workers"), yellow("religion wine_fish legionnaires")], 3),
        ([{"forum_tiles": ["extra_forum", "extra_senate"] * 3}], 2),
        ([{"forum_tiles": ["bread", "games", "religion"] * 14}], 3),
    ],
)
def test_a_quarter_that_is_left_out_is_the_first_that_fits(seats, quarter):
    assert compose(*seats).quarter == quarter


def test_what_is_filled_in_shrinks_to_what_is_left():
    goods = plain(TRAJAN.about().components)["goods"]
    state = compose({"hand": (goods * 5)[3:], "camp_legionnaires": 15})
    assert (len(state.seats[1].hand), state.deck, state.seats[0].camp_workers) == (1, (), 0)


@pytest.mark.parametrize(
    ("given", "pointer", "advice"),
    [
        ({"turn": 2}, "/turn", "from 0 to 1"),
        ({"time": 11}, "/time", "from 0 to 10, not 11"),
        ({"demands": ["bread"] * 4}, "/demands", "0 to 3 demands, not 4; take 1 away"),
        ({"forum": ["bread"] * 10}, "/forum", "0 to 9 tiles"),
        ({"seats": [{}] * 3}, "/seats", "0 to 2 entries"),
        ({"senate": discs(3)}, "/senate", "each of the seats 0 to 1"),
        ({"senate": discs(8, 0)}, "/senate/0/space", "from 0 to 7"),
        ({"senate": discs(1, 2)}, "/senate", "The furthest disc comes first"),
        (
            {"seats": [{"hand": ["wine"] * 4}, {"display": ["wine"] * 2}]},
            "/seats/1/display",
            "0 to 5 wine cards, not 6 (4 in seats/0/hand + 2 in seats/1/display); take 1 away",
        ),
        ({"seats": [{"trays": {"forum": ["blue"] * 3}}]}, "/seats/0/trays/forum", "0 to 2 blue"),
        (
            {"seats": [{"trays": EMPTY_TRAYS | {"construction": ["blue"]}}]},
            "/seats/0/trays",
            "add the missing ones (blue, green, green,",
        ),
        ({"seats": [{"slots": [BLUES], "arch": "seaport"}]}, "/seats/0/arch", "slot (forum,"),
        ({"seats": [{"slots": [], "arch": None}]}, "/seats/0/arch", "at a free slot"),
        ({"seats": [{"slots": [BLUES]}] * 2}, "/seats/1/slots", "0 to 1 points:blue-blue tiles"),
        (
            {"seats": [{"slots": [BLUES, BLUES | {"tile": "cards:blue-blue"}]}]},
            "/seats/0/slots",
            "0 to 1 tiles beside the seaport tray",
        ),
        ({"seats": [{"kept_tiles": [BLUES["tile"]]}]}, "/seats/0/kept_tiles/0", "Only tiles for"),
        ({"seats": [{"plus_two": ["forum"] * 2}]}, "/seats/0/plus_two", "0 to 1 +2s"),
        ({"seats": [{"plus_two": [*EMPTY_TRAYS]}] * 2}, "/seats/1/plus_two", "0 to 9 plus_two"),
        (
            {"seats": [{"construction_tiles": ["door_2"], "camp_workers": 15}]},
            "/seats/0/camp_workers",
            "0 to 15 workers and legionnaires of seat 0, not 16",
        ),
        (
            {"seats": [{"leader": "alpes"}], "provinces": {"alpes": {"tile": "bread"}}},
            "/provinces/alpes/tile",
            "with a leader has no tile",
        ),
        (
            {"provinces": {"alpes": {"legionnaires": [2]}}},
            "/provinces/alpes/legionnaires",
            "seats from 0 to 1",
        ),
        ({"sites": sites({"workers": [0, 0]})}, "/sites/0/0/workers", "0 to 1 tokens of seat 0"),
        ({"sites": sites({"tile": "door_2", "workers": [0]})}, "/sites/0/0", "just one of the two"),
        ({"sites": sites({"tile": None, "workers": []})}, "/sites/0/0", "just one of the two"),
        (
            {"sites": sites(), "seats": [{"construction_tiles": ["door_2"]}]},
            "/seats/0/construction_tiles",
            "or put workers on more sites",
        ),
        (
            {"sites": sites({"workers": [0]}), "seats": [{"construction_tiles": []}] * 2},
            "/seats/1/construction_tiles",
            "so 1, not 0; add 1",
        ),
        (
            {"quarter": 1, "seats": [yellow("bread games workers")]},
            "/seats/0/bonus_tiles",
            "so 2 in quarter 1, not 3; take 1 away, or give a later quarter",
        ),
        (
            {"seats": [yellow("bread games"), yellow("workers")]},
            "/seats/1/bonus_tiles",
            "2, 4, 6 or 8 bonus tiles in all in the quarters 1 to 4, not 3",
        ),
        (
            {"quarter": 1, "seats": [{"forum_tiles": ["bread", "games"] * 9}]},
            "/seats/0/forum_tiles",
            "0 to 16 forum tiles of these kinds in play in quarter 1, not 18",
        ),
        (
            {"quarter": 1, "seats": [{"forum_tiles": ["extra_forum", "extra_senate"] * 3}]},
            "/seats/0/forum_tiles",
            "0 to 3 extra_ tiles beyond one of each kind",
        ),
        ({"forum": ["wild_extra"] * 3}, "/forum", "0 to 2 wild_extra tiles"),
    ],
    ids=lambda value: value if isinstance(value, str) and value[0] == "/" else "",
)
def test_a_refusal_points_at_the_wish_and_says_what_to_change(given, pointer, advice):
    with pytest.raises(iudex.ImpossibleSetup) as refused:
        TRAJAN.compose(2, given)
    (violation,) = refused.value.errors
    assert violation.pointer == f"/given{pointer}"
    assert advice in violation.detail
    assert violation.rule in {rule.id for rule in TRAJAN.rulebook().rules}


def test_all_that_cannot_be_is_told_at_once():
    with pytest.raises(iudex.ImpossibleSetup) as refused:
        compose({"hand": ["oil"] * 6}, time=20)
    assert [violation.pointer for violation in refused.value.errors] == [
        "/given/time",
        "/given/seats/0/hand",
    ]


def test_too_many_of_a_piece_are_refused_with_that_piece_and_its_limit():
    with pytest.raises(iudex.ImpossibleSetup) as refused:
        compose({"hand": ["wine"] * 6})
    [violation] = refused.value.errors
    assert (violation.pointer, violation.piece, violation.most) == (
        "/given/seats/0/hand",
        "wine",
        5,
    )
