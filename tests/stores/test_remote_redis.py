"""A Redis that is far away, or behind TLS."""

import socket
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress

import pytest

from iudex.stores.errors import StoreUnavailable
from iudex.stores.redis_snapshots import RedisSnapshots
from tests.support.client import Client
from tests.support.programs import need
from tests.support.redis_server import redis_server
from tests.support.service import free_port, gunicorn, serving

STORING = {"players": 2, "include": ["snapshot"]}


@contextmanager
def far_away(port, seconds):
    """A relay to `port` that holds back each answer."""

    def relay(source, target, delay):
        with suppress(OSError):
            while data := source.recv(65536):
                time.sleep(delay)
                target.sendall(data)

    def accept():
        with suppress(OSError):
            while near := listener.accept()[0]:
                far = socket.create_connection(("127.0.0.1", port))
                sockets.extend([near, far])
                for way in (near, far, 0), (far, near, seconds):
                    threading.Thread(target=relay, args=way, daemon=True).start()

    sockets = [listener := socket.create_server(("127.0.0.1", 0))]
    threading.Thread(target=accept, daemon=True).start()
    try:
        yield listener.getsockname()[1]
    finally:
        for sock in sockets:
            with sock, suppress(OSError):
                sock.shutdown(socket.SHUT_RDWR)


@pytest.fixture(scope="module")
def certificate(tmp_path_factory):
    """One file with a self-signed certificate for 127.0.0.1 and its key."""
    folder = tmp_path_factory.mktemp("tls")
    request = "req -x509 -newkey rsa:2048 -nodes -subj /CN=redis -keyout key -out certificate"
    names = ["-addext", "subjectAltName=IP:127.0.0.1"]
    subprocess.run([need("openssl"), *request.split(), *names], cwd=folder, check=True)
    both = folder / "both.pem"
    both.write_text((folder / "certificate").read_text() + (folder / "key").read_text())
    return both


@pytest.fixture(scope="module")
def tls_url(certificate):
    """Makes the URL of a Redis that wants a client certificate."""
    port = free_port()
    files = dict.fromkeys(["tls_cert_file", "tls_key_file", "tls_ca_cert_file"], certificate)

    def url(form):
        trust, identity = f"ssl_ca_certs={certificate}", f"ssl_certfile={certificate}"
        return form.format(port=port, trust=trust, identity=identity)

    with redis_server(tls_port=port, **files):
        yield url


def test_a_distant_redis_with_a_password_works_by_default(tmp_path):
    with redis_server(requirepass="word") as redis, far_away(redis.port, 0.17) as port:
        client = Client(tmp_path, IUDEX_REDIS_URL=f"redis://:word@127.0.0.1:{port}/1")
        client.ok("trajan", "score", snapshot=client.ok("trajan", "new", **STORING)["snapshot"])


def test_redis_gets_less_than_a_second_unless_the_setting_gives_more(tmp_path):
    with redis_server() as redis, far_away(redis.port, 0.95) as port:
        url = f"redis://127.0.0.1:{port}"
        Client(tmp_path, IUDEX_REDIS_URL=url).problem("trajan", "new", STORING, "store_unavailable")
        Client(tmp_path, IUDEX_REDIS_URL=url, IUDEX_REDIS_TIMEOUT="9.5").ok(
            "trajan", "new", **STORING
        )


@pytest.mark.parametrize(
    "form",
    [
        "rediss://127.0.0.1:{port}?{trust}&{identity}",
        "valkeys://127.0.0.1:{port}?{trust}&{identity}&ssl_cert_reqs=required",
        "rediss://127.0.0.1:{port}?{trust}&{identity}&ssl_exclude_verify_flags=VERIFY_X509_STRICT",
        "rediss://localhost:{port}?{identity}&ssl_cert_reqs=none",
        "rediss://localhost:{port}?{trust}&{identity}&ssl_check_hostname=false",
    ],
)
def test_tls_works_in_each_form(tls_url, form):
    store = RedisSnapshots(tls_url(form), 600, "iudex:", timeout=30)
    store.put("id", b"{}")
    assert store.get("id") == b"{}"


@pytest.mark.parametrize(
    ("form", "cause"),
    [
        ("rediss://127.0.0.1:{port}?{identity}", "self.signed"),
        (
            "rediss://localhost:{port}?{trust}&{identity}",
            "Hostname mismatch",
        ),
        ("rediss://127.0.0.1:{port}?ssl_ca_certs=/no/such/file", "No such file"),
        ("rediss://127.0.0.1:{port}?{trust}", "cannot be reached"),
        ("redis://127.0.0.1:{port}", "cannot be reached|in time"),
    ],
)
def test_tls_checks_both_sides_and_names_the_cause(tls_url, form, cause):
    with pytest.raises(StoreUnavailable, match=cause):
        RedisSnapshots(tls_url(form), 600, "iudex:", timeout=5).check()


@pytest.mark.slow
@pytest.mark.parametrize(
    "command",
    [(sys.executable, "-m", "iudex"), gunicorn("-k gevent --preload iudex.wsgi:app")],
    ids=["serve", "preloaded"],
)
def test_a_burst_that_opens_many_tls_connections_is_served(tls_url, command):
    url = tls_url("rediss://127.0.0.1:{port}?{trust}&{identity}")
    with serving(command=command, IUDEX_REDIS_URL=url) as service, ThreadPoolExecutor(100) as crowd:
        answers = crowd.map(lambda _: service.post("trajan", "new", STORING), range(100))
        assert {answer.status for answer in answers} == {200}
        assert [line for line in service.log.read_text().splitlines() if "Warning" in line] == []
