"""The final scoring and the ranks. On the sites, each column holds the tiles of one type."""

import pytest

from tests.support.trajan import TRAJAN, end_of_quarter, position

FINAL = (
    "hand_cards", "camp_workers", "camp_legionnaires",
    "unfinished_trajan_tiles", "construction_sets", "bonus_tiles",
)  # fmt: skip
IN_PLAY = ("trajan_tiles", "ships", "provinces", "senate", "construction", "demands")
WILD_CARD, WILD_DEMAND, WILD_TILE = "wild_commodity ", "wild_demand ", "wild_construction "


def projected(**pieces):
    return TRAJAN.projected_scores(position(quarter=4, **pieces).state)[0].breakdown


def columns(*heights):
    return [(row, column) for column, height in enumerate(heights) for row in range(height)]


def test_cards_in_hand_tokens_in_camp_and_unfinished_tiles_score_one_each():
    points = projected(
        hand="wine wine oil",
        display="gems",
        camp_workers=4,
        camp_legionnaires=5,
        slots={"forum": "points:blue-blue", "senate": "bread:pink-pink"},
        kept="games:green-pink",
    )
    assert [points[category] for category in FINAL] == [3, 4, 5, 2, 0, 0]


@pytest.mark.parametrize(
    ("tiles_by_type", "wild", "points"),
    [
        ((2, 2), 0, 0),
        ((3,), 0, 10),
        ((4,), 0, 20),
        ((4, 3, 2), 0, 30),
        ((), 2, 0),
        ((1,), 2, 10),
        ((2,), 1, 10),
        ((3,), 1, 20),
        ((4,), 1, 20),
        ((3, 1), 2, 20),
        ((4, 2), 1, 30),
        ((3, 2, 1), 2, 30),
        ((3, 3), 2, 40),
    ],
)
def test_sets_score_10_or_20_with_wild_tiles_where_they_pay_best(tiles_by_type, wild, points):
    scored = projected(workers=columns(*tiles_by_type), tiles=WILD_TILE * wild)
    assert scored["construction_sets"] == points


@pytest.mark.parametrize(
    ("tile", "pieces", "yellow", "grey"),
    [
        ("columns_furs", {"display": "columns furs furs oil"}, 9, 6),
        ("scrolls_oil", {"display": "scrolls oil wine"}, 6, 4),
        ("fruit_ceramics", {"display": "fruit ceramics"}, 6, 4),
        ("wine_fish", {"display": "wine fish", "hand": "wine"}, 6, 4),
        ("jewellery_gems", {"display": "jewellery gems"}, 6, 4),
        ("cattle_wheat", {"display": "cattle wheat"}, 6, 4),
        ("bread", {"tiles": "bread bread"}, 9, 6),
        ("games", {"tiles": "games"}, 9, 6),
        ("religion", {"tiles": "religion"}, 9, 6),
        ("bread", {"tiles": "games", "kept": "bread:pink-pink"}, 0, 0),
        ("workers", {"workers": columns(2, 2), "camp_workers": 3}, 4, 2),
        ("workers", {"workers": columns(2, 2, 1)}, 5, 3),
        ("legionnaires", {"legionnaires": "alpes raetia belgica"}, 6, 3),
        ("yellow_tiles", {}, 3, 0),
    ],
)
def test_a_bonus_tile_scores_by_its_side(tile, pieces, yellow, grey):
    assert projected(yellow=tile, **pieces)["bonus_tiles"] == yellow
    assert projected(grey=tile, **pieces)["bonus_tiles"] == grey


@pytest.mark.parametrize(
    ("yellow", "grey", "tiles", "points"),
    [
        ("yellow_tiles bread games", "religion", "", 3 * 3),
        ("bread games", "yellow_tiles religion", "", 2 * 2),
        # A wild card goes to the goods tile that pays most, even with an empty display.
        ("wine_fish", "scrolls_oil", WILD_CARD * 2, 2 * 3),
        ("", "scrolls_oil cattle_wheat", WILD_CARD, 2),
        ("bread", "", WILD_CARD, 0),
        # A wild demand serves one tile that would score nothing, the best first.
        ("games", "bread", WILD_DEMAND, 9),
        ("games", "bread", WILD_DEMAND + "games", 9 + 6),
        ("games", "bread", WILD_DEMAND * 3, 9 + 6),
        ("wine_fish", "", WILD_DEMAND, 0),
    ],
)
def test_bonus_tiles_and_wild_tiles_together(yellow, grey, tiles, points):
    assert projected(yellow=yellow, grey=grey, tiles=tiles)["bonus_tiles"] == points


def test_a_projection_settles_no_demands():
    points = projected(demands="bread games religion", tiles="bread", yellow="bread")
    assert (points["demands"], points["bonus_tiles"]) == (0, 9)


def test_the_final_categories_are_0_until_the_fourth_bonus_tile_is_taken():
    match = end_of_quarter(
        quarter=4, hand="wine", display="fish", senate={0: 1, 1: 0}, offered="wine_fish"
    )
    before = TRAJAN.scores(match.state)[0]
    assert tuple(before.breakdown) == IN_PLAY + FINAL
    assert (before.points, match.ranks, match.winners) == (2 - 15, [None, None], [])

    match.do("take_bonus_tile", tile="wine_fish")
    assert [score[1:] for score in match.scored if score[0] == 0] == [
        ("hand_cards", 1), ("camp_workers", 1), ("camp_legionnaires", 1), ("bonus_tiles", 3),
    ]  # fmt: skip
    assert TRAJAN.scores(match.state) == TRAJAN.projected_scores(match.state)
    assert match.refusal("skip", seat=0) == (
        "turn.game_over",
        "The game is over, so nobody can move.",
    )


def test_a_forum_tile_spent_on_the_last_demands_no_longer_serves_its_bonus_tile():
    match = end_of_quarter(quarter=4, tiles="bread", yellow="bread", offered="workers games")
    match.do("take_bonus_tile", tile="workers")
    assert TRAJAN.scores(match.state)[0].breakdown["bonus_tiles"] == 0


@pytest.mark.parametrize(
    ("hand", "votes", "ranks"),
    [("", "", [3, 1, 2]), ("", "senate_2", [1, 2, 3]), ("wine", "", [1, 2, 3])],
)
def test_most_points_win_and_ties_go_by_the_last_election(hand, votes, ranks):
    match = end_of_quarter(
        3,
        quarter=4,
        senate={1: 0, 2: 0, 0: 0},
        hand=hand,
        tiles=votes,
        offered="workers bread",
        # The last seat holds no yellow tile, so this one gives it nothing.
        rivals=[{}, {"grey": "yellow_tiles"}],
    )
    match.do("take_bonus_tile", tile="workers")
    assert (match.ranks, match.winners) == (ranks, [ranks.index(1)])
    assert (match.game.status(match.state).tie_break == "election") is not bool(hand)
