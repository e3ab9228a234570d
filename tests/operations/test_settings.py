"""Settings are read as they are meant, and a wrong one is named."""

import pytest

from iudex.environment import WrongSetting
from iudex.matches.settings import unserved_matches
from iudex.settings import read_settings, unknown_settings
from tests.support.client import Client


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("IUDEX_SNAPSHOT_TTL", "0"),
        ("IUDEX_SNAPSHOT_TTL", "1h"),
        ("IUDEX_SNAPSHOT_TTL", "1.5"),
        ("IUDEX_SNAPSHOT_TTL", "9" * 30),
        ("IUDEX_CACHE_MB", "-1"),
        ("IUDEX_CACHE_MB", "256MB"),
        ("IUDEX_CACHE_DIR", __file__),
        ("IUDEX_CACHE_DIR", "~no-such-user/cache"),
        ("IUDEX_REDIS_URL", "localhost:6379"),
        ("IUDEX_REDIS_TIMEOUT", "0"),
        ("IUDEX_REDIS_TIMEOUT", "nan"),
        ("IUDEX_REDIS_TIMEOUT", "500ms"),
        ("IUDEX_REDIS_TIMEOUT", "500"),
        ("IUDEX_PROXIES", "true"),
        ("IUDEX_PROXIES", "-1"),
        ("IUDEX_CORS_ORIGINS", "example.org"),
        ("IUDEX_CORS_ORIGINS", "https://example.org:port"),
        ("IUDEX_CORS_ORIGINS", "https://:443"),
        ("IUDEX_CORS_ORIGINS", "https://a.example *"),
        ("IUDEX_CORS_ORIGINS", "https://example.org/play"),
    ],
)
def test_a_wrong_setting_is_named(tmp_path, name, value):
    with pytest.raises(WrongSetting, match=f"^{name}: "):
        read_settings({"IUDEX_CACHE_DIR": str(tmp_path / "cache"), name: value})


@pytest.mark.parametrize("form", ['"{}"', "'{}'", ' " {} " \r'])
def test_the_quotes_that_an_env_file_leaves_are_dropped(form):
    values = {
        "IUDEX_REDIS_URL": "redis://127.0.0.1:1/2",
        "IUDEX_SNAPSHOT_TTL": "60",
        "IUDEX_CORS_ORIGINS": "*",
        "IUDEX_CACHE_MB": "",
    }
    settings = read_settings({name: form.format(value) for name, value in values.items()})
    assert settings.store.location == "redis://127.0.0.1:1/2"
    assert (settings.store.ttl, settings.cors_origins) == (60, None)


@pytest.mark.parametrize("form", ["{} {}", "{}, {},", '"{},{}"', "'{}' '{}'", '"{}",\n"{}"'])
def test_commas_or_spaces_part_the_origins(tmp_path, form):
    origins = ["https://a.example", "http://b.example:3000"]
    given = {"IUDEX_CACHE_DIR": str(tmp_path / "c"), "IUDEX_CORS_ORIGINS": form.format(*origins)}
    assert read_settings(given).cors_origins == set(origins)


@pytest.mark.parametrize(
    ("written", "sent"),
    [
        ("https://a.example:443", "https://a.example"),
        ("HTTP://A.example:80/", "http://a.example"),
        ("https://a.example:80", "https://a.example:80"),
        ("http://a_b.example:03000", "http://a_b.example:3000"),
        ("https://Bücher.example", "https://xn--bcher-kva.example"),
        ("https://straße.example", "https://xn--strae-oqa.example"),
        ("http://[0:0:0:0:0:0:0:1]:3000", "http://[::1]:3000"),
        ("capacitor://localhost", "capacitor://localhost"),
    ],
)
def test_an_origin_is_allowed_as_a_browser_sends_it(tmp_path, written, sent):
    client = Client(tmp_path, IUDEX_CORS_ORIGINS=written)
    response = client.get("/healthz", headers={"Origin": sent})
    assert (response.status_code, response.headers["Access-Control-Allow-Origin"]) == (200, sent)


def test_a_redis_for_snapshots_that_turns_kept_matches_off_gets_a_warning(tmp_path):
    given = {"XDG_DATA_HOME": str(tmp_path), "IUDEX_REDIS_URL": "redis://127.0.0.1"}
    assert unserved_matches(given) == []
    (tmp_path / "iudex").mkdir()
    (tmp_path / "iudex/matches.sqlite3").touch()
    [warning] = unserved_matches(given)
    assert f"IUDEX_MATCHES={tmp_path}/iudex" in warning
    assert unserved_matches(given | {"IUDEX_MATCHES": "off"}) == []


def test_a_hosts_own_redis_url_gets_a_warning_unless_ours_is_set_too():
    hosts = {"REDIS_URL": "redis://:s3cret@127.0.0.1"}
    [warning] = unknown_settings(hosts | {"IUDEX_REDIS_URL": ""})
    assert "set IUDEX_REDIS_URL" in warning
    assert "s3cret" not in warning
    assert unknown_settings(hosts | {"IUDEX_REDIS_URL": "redis://127.0.0.1"}) == []
