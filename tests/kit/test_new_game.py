"""`iudex new-game`. The packaging tests install what it writes."""

import tomllib

import pytest
from click.testing import CliRunner

from iudex.cli import main


def new_game(folder):
    return CliRunner().invoke(main, ["new-game", str(folder)])


def test_the_id_and_the_module_come_from_the_name(tmp_path):
    assert new_game(tmp_path / "My Game").exit_code == 0
    project = tomllib.loads((tmp_path / "My Game/pyproject.toml").read_text())["project"]
    assert project["entry-points"] == {"iudex.games": {"my-game": "iudex_my_game:GAME"}}
    assert '"my-game",' in (tmp_path / "My Game/iudex_my_game.py").read_text()


@pytest.mark.parametrize(
    ("name", "cause"),
    [("7up", "a letter first"), ("trajan", "installed already"), ("mine", "is not empty")],
)
def test_a_name_that_will_not_do_changes_nothing(name, cause, tmp_path):
    (tmp_path / "mine").mkdir()
    (tmp_path / "mine/pyproject.toml").write_text("mine")
    result = new_game(tmp_path / name)
    assert result.exit_code == 2
    assert cause in result.output
    assert [path.name for path in tmp_path.rglob("*")] == ["mine", "pyproject.toml"]
    assert (tmp_path / "mine/pyproject.toml").read_text() == "mine"
