"""The compose file as the compose client reads it. No engine is needed, and nothing is built."""

import json
import re
import shutil
import subprocess
from pathlib import Path

import pytest

from iudex.api.settings import read_settings, unknown_settings
from tests.support.programs import ROOT, missing
from tests.support.service import environment

REPLICAS = ["iudex-1", "iudex-2"]


def compose_client():
    for command in (["docker", "compose"], ["docker-compose"]):
        if shutil.which(command[0]):
            version = subprocess.run([*command, "version", "--short"], capture_output=True)
            if version.returncode == 0 and not version.stdout.startswith(b"1."):
                return command
    return missing("Docker Compose 2.17 or later")


@pytest.fixture(scope="module")
def services():
    command = [*compose_client(), "-f", ROOT / "deploy/compose.yaml", "config", "--format", "json"]
    return json.loads(subprocess.check_output(command, env=environment()))["services"]


def test_only_nginx_is_published_and_it_cannot_reach_redis(services):
    assert [name for name, service in services.items() if "ports" in service] == ["nginx"]
    networks = {name: set(service["networks"]) for name, service in services.items()}
    assert not networks["nginx"] & networks["redis"]
    assert all(networks[name] == networks["nginx"] | networks["redis"] for name in REPLICAS)


def test_nginx_and_compose_agree_on_names_and_ports(services):
    config = (ROOT / "deploy/nginx/nginx.conf").read_text()
    assert re.findall(r"server (\S+):8000", config) == REPLICAS
    assert sorted(services["nginx"]["depends_on"]) == REPLICAS
    assert f"listen {services['nginx']['ports'][0]['target']};" in config


@pytest.mark.parametrize("name", ["nginx", "redis"])
def test_each_server_is_started_with_the_configuration_that_is_mounted(services, name):
    [volume] = services[name]["volumes"]
    [inside] = [word for word in services[name]["command"] if word.endswith(".conf")]
    assert (volume["source"] / Path(inside).relative_to(volume["target"])).is_file()


@pytest.mark.parametrize("name", REPLICAS)
def test_the_service_accepts_the_replicas_settings(services, name):
    settings = services[name]["environment"]
    assert unknown_settings(settings) == []
    assert read_settings(settings).store.location == "redis://redis:6379/0"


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
