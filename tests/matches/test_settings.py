"""`IUDEX_MATCHES` and its companions."""

import pytest
from click.testing import CliRunner

from iudex.cli import main
from iudex.environment import WrongSetting
from iudex.settings import unknown_settings
from tests.matches.tables import ROMANS
from tests.support.client import Client
from tests.support.service import free_port


@pytest.mark.parametrize("settings", [{"IUDEX_MATCHES": "OFF"}, {"IUDEX_REDIS_URL": None}])
def test_matches_are_off_when_told_or_beside_a_cache_in_redis(tmp_path, settings):
    settings = {name: text or f"redis://127.0.0.1:{free_port()}" for name, text in settings.items()}
    client = Client(tmp_path, **settings)
    problem = client.problem(ROMANS, "matches", {"seats": ["person"]}, "matches_off")
    assert (problem["status"], "IUDEX_MATCHES" in problem["detail"]) == (404, True)
    assert client.get(f"/v1/games/{ROMANS}/matches/{'x' * 22}").json["code"] == "matches_off"
    assert "matches" not in client.get("/readyz").json
    assert "are off" in CliRunner().invoke(main, ["matches", "remove", "x"], env=settings).output


@pytest.mark.parametrize("data", ["", "relative"])
def test_without_a_data_home_the_folder_is_in_the_users_home(tmp_path, monkeypatch, data):
    monkeypatch.setenv("HOME", str(tmp_path))
    location = Client(tmp_path, XDG_DATA_HOME=data).matches.location
    assert location == f"{tmp_path}/.local/share/iudex/matches.sqlite3"


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("IUDEX_MATCHES", "true"),
        ("IUDEX_MATCHES", __file__),
        ("IUDEX_MATCHES", "postgres://user:s3cret@db/iudex"),
        ("IUDEX_MATCHES", "user:s3cret@redis:6379/0"),
        ("IUDEX_MATCHES_MB", "0"),
        ("IUDEX_MATCHES_DAYS", "0"),
        ("IUDEX_MATCHES_DAYS", "30d"),
        ("IUDEX_MATCHES_LIMIT", "many"),
        ("IUDEX_MATCHES_PER_MINUTE", "-1"),
    ],
)
def test_a_wrong_setting_is_named(tmp_path, name, text):
    assert unknown_settings({name: text}) == []
    with pytest.raises(WrongSetting, match=f"^{name}: ") as raised:
        Client(tmp_path, **{name: text})
    assert "s3cret" not in str(raised.value)
