"""Names that can be seen and told apart."""

import pytest

from iudex.matches.names import distinct


@pytest.mark.parametrize("name", [" ", "\u200b\u200d", "\u3000", "\u3164", "\u2800", "\ufe0f\xad"])
def test_a_name_with_nothing_visible_is_none(name):
    assert distinct(name, []) is None


@pytest.mark.parametrize(
    "name", ["Ann", "aNN", "\uff21\uff4e\uff4e", "A n n", "An\u200bn", "Ann\u3164"]
)
def test_a_name_that_looks_like_another_gets_a_number(name):
    assert distinct(name, [None, "Ann"]) == f"{name} 2"


def test_the_number_is_one_that_is_free_and_fits():
    assert distinct("Ann", ["Ann", "ann2"]) == "Ann 3"
    assert distinct("x" * 40, ["x" * 40]) == "x" * 38 + " 2"


@pytest.mark.parametrize("name", ["Anne", "Änn", "🦅", "👩\u200d🚀"])
def test_any_other_name_stays_as_it_is(name):
    assert distinct(name, ["Ann"]) == name


def test_a_match_shows_them_so(site):
    table = site.create(seats=["person"] * 3, title="\u200b")
    for name in ("Ann", "ANN", "\u200b"):
        table.join(name=name)
    assert table.seats("name") == ["Ann", "ANN 2", None]
    assert table.spectator.look()["title"] is None
