"""Running the real service, under gunicorn, on a free loopback port."""

import json
import os
import re
import signal
import socket
import subprocess
import sys
import tempfile
import time
import urllib.error
import urllib.request
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path

# Tests talk to loopback, whatever proxy the environment names.
_opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def wait_until(condition, what, seconds=60):
    deadline = time.monotonic() + seconds
    while time.monotonic() < deadline:
        with suppress(OSError):
            if result := condition():
                return result
        time.sleep(0.05)
    raise TimeoutError(f"Gave up waiting for {what}")


@dataclass
class Answer:
    status: int
    headers: object
    body: bytes

    @property
    def json(self):
        return json.loads(self.body)


def fetch(url, body=None, headers=None, method=None):
    """POSTs `body` (bytes, or a value to write as JSON), or GETs without one."""
    data = body if body is None or isinstance(body, bytes) else json.dumps(body).encode()
    request = urllib.request.Request(url, data, headers or {}, method=method)
    try:
        reply = _opener.open(request, timeout=60)
    except urllib.error.HTTPError as error:
        reply = error
    with reply:
        return Answer(reply.status, reply.headers, reply.read())


def environment(**settings):
    """This process's environment, with no Iudex settings but the given ones."""
    ours = ("IUDEX_", "REDIS_URL", "WEB_CONCURRENCY", "SCRIPT_NAME")
    inherited = {k: v for k, v in os.environ.items() if not k.startswith(ours)}
    return inherited | {"XDG_DATA_HOME": _data_home().name} | settings


@cache
def _data_home():
    """So that no test keeps a match among the user's own."""
    return tempfile.TemporaryDirectory()


@dataclass
class Service:
    url: str
    port: int
    process: subprocess.Popen
    log: Path  # standard output and error together

    def post(self, game, route, body, headers=None):
        return fetch(f"{self.url}/v1/games/{game}/{route}", body, headers)

    def worker_ids(self):
        """On Linux only."""
        pid = self.process.pid
        return list(map(int, Path(f"/proc/{pid}/task/{pid}/children").read_text().split()))

    def worker_megabytes(self, measure="VmRSS"):
        """Of its one worker, on Linux only. `VmHWM` is the peak."""
        [worker] = self.worker_ids()
        status = Path(f"/proc/{worker}/status").read_text()
        return int(re.findall(rf"{measure}:\s+(\d+)", status)[0]) / 1024

    def kill(self):
        """Ends the master and its workers at once, as a crash would."""
        with suppress(ProcessLookupError):
            os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()


def in_shell(line):
    """A `command` for `serving`, from a shell line in which `iudex "$@"` starts the service."""
    return "sh", "-c", line.replace('iudex "$@"', 'exec "$0" -m iudex "$@"'), sys.executable


def gunicorn(arguments):
    """A `command` for `serving` that runs gunicorn itself, with an application and options."""
    line = f'exec "$0" -m gunicorn --no-control-socket -b "127.0.0.1:$3" -w "$5" {arguments}'
    return "sh", "-c", line, sys.executable


@contextmanager
def serving(*, workers=1, port=None, command=(sys.executable, "-m", "iudex"), **settings):
    """Runs `iudex serve` with `IUDEX_*` settings, in a folder of its own."""
    port = port or free_port()
    with tempfile.TemporaryDirectory() as folder:
        log = Path(folder, "log")
        with log.open("wb") as output:
            process = subprocess.Popen(
                [*command, "serve", "--port", str(port), "--workers", str(workers)],
                env=environment(
                    **{
                        "IUDEX_CACHE_DIR": f"{folder}/cache",
                        "XDG_DATA_HOME": folder,
                        "TMPDIR": folder,
                    }
                    | settings
                ),
                cwd=folder,
                stdout=output,
                stderr=output,
                start_new_session=True,
            )
        url = f"http://127.0.0.1:{port}{settings.get('SCRIPT_NAME', '').rstrip('/')}"
        service = Service(url, port, process, log)

        def answers():
            assert process.poll() is None, log.read_text()
            return fetch(f"{service.url}/healthz").status == 200

        try:
            wait_until(answers, "the service")
            yield service
        finally:
            service.kill()
