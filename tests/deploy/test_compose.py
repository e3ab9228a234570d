"""The compose file and the Dockerfile. No engine is needed, and nothing is built."""

import re
import shutil
import subprocess
from pathlib import Path

import pytest
import yaml

from iudex.settings import read_settings, unknown_settings
from tests.support.programs import ROOT, need
from tests.support.service import environment

COMPOSE = ROOT / "deploy/compose.yaml"
INSTANCES = ["iudex-1", "iudex-2"]


def compose_client():
    docker = shutil.which("docker")
    if (
        docker
        and subprocess.run([docker, "compose", "version"], capture_output=True).returncode == 0
    ):
        return [docker, "compose"]
    return [need("docker-compose")]


@pytest.fixture(scope="module")
def services():
    """As written. Versions of the client print ports and volumes in different forms."""
    return yaml.safe_load(COMPOSE.read_text())["services"]


def test_only_nginx_is_published_and_it_cannot_reach_redis(services):
    assert [name for name, service in services.items() if "ports" in service] == ["nginx"]
    networks = {name: set(service["networks"]) for name, service in services.items()}
    assert not networks["nginx"] & networks["redis"]
    assert networks["redis-matches"] == networks["redis"]
    assert all(networks[name] == networks["nginx"] | networks["redis"] for name in INSTANCES)


def test_nginx_and_compose_agree_on_names_and_ports(services):
    config = (ROOT / "deploy/nginx/nginx.conf").read_text()
    assert re.findall(r"server (\S+):8000", config) == INSTANCES
    assert sorted(services["nginx"]["depends_on"]) == INSTANCES
    assert f"listen {services['nginx']['ports'][0].rpartition(':')[2]};" in config


@pytest.mark.parametrize("name", ["nginx", "redis", "redis-matches"])
def test_each_server_is_started_with_the_configuration_that_is_mounted(services, name):
    source, target, _ = services[name]["volumes"][0].split(":")
    [inside] = [word for word in services[name]["command"] if word.endswith(".conf")]
    assert (COMPOSE.parent / source / Path(inside).relative_to(target)).is_file()


@pytest.mark.slow
def test_compose_accepts_the_file_and_the_service_its_settings():
    resolved = subprocess.check_output(
        [*compose_client(), "-f", COMPOSE, "config"], env=environment()
    )
    for name in INSTANCES:
        settings = yaml.safe_load(resolved)["services"][name]["environment"]
        assert unknown_settings(settings) == []
        assert read_settings(settings).proxies == 1
        assert read_settings(settings).store.location == "redis://redis:6379/0"
        assert read_settings(settings).matches.location == "redis://redis-matches:6379/0"


def test_the_redis_for_matches_keeps_its_files_in_a_volume(services):
    assert "matches:/data" in services["redis-matches"]["volumes"]


def test_nothing_runs_as_root(services):
    dockerfile = (ROOT / "deploy/Dockerfile").read_text()
    [image_user] = re.findall(r"^USER (\S+)", dockerfile, re.MULTILINE)
    for service in services.values():
        user = image_user if "build" in service else service["user"]
        assert user.partition(":")[0] not in ("root", "0")


def test_all_that_the_image_copies_exists_and_is_sent_to_the_engine():
    dockerfile = (ROOT / "deploy/Dockerfile").read_text()
    copied = " ".join(re.findall(r"^COPY (?!--from)(.+) \S+$", dockerfile, re.MULTILINE)).split()
    ignore = (ROOT / "deploy/Dockerfile.dockerignore").read_text()
    assert sorted(copied) == sorted(re.findall(r"^!(.+)", ignore, re.MULTILINE))
    assert all((ROOT / path).exists() for path in copied)


@pytest.mark.parametrize("name", ["redis", "redis-matches"])
def test_a_redis_listens_on_loopback_unless_compose_puts_it_on_the_internal_network(services, name):
    lines = (ROOT / f"deploy/{name}.conf").read_text().splitlines()
    assert [line for line in lines if line.startswith(("bind", "protected"))] == ["bind 127.0.0.1"]
    assert "--bind" in services[name]["command"]
    [network] = services[name]["networks"]
    assert yaml.safe_load(COMPOSE.read_text())["networks"][network]["internal"]
