"""Running a real redis-server on a free loopback port, and making it fail."""

import signal
import socket
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

import redis

from tests.support.programs import need
from tests.support.service import free_port, wait_until


class RedisServer:
    """Also listens on a Unix socket, by which tests reach it whatever guards the port."""

    def __init__(self, folder, config, options):
        self.port = free_port()
        self.url = f"redis://127.0.0.1:{self.port}/0"
        self.socket = folder / "redis.sock"
        self.log = folder / "log"
        self.client = redis.Redis(
            unix_socket_path=str(self.socket), password=options.get("requirepass")
        )
        settings = {"bind": "127.0.0.1", "port": self.port, "unixsocket": self.socket}
        settings |= {"dir": folder, "logfile": self.log} | ({} if config else {"save": ""})
        self._command = [need("redis-server"), *([config] if config else [])]
        for name, value in (settings | options).items():
            self._command += [f"--{name.replace('_', '-')}", str(value)]
        self.process = None

    def start(self):
        self.process = subprocess.Popen(self._command)
        wait_until(self._listens, "Redis")

    def stop(self):
        self.process.kill()
        self.process.wait()
        self.client.connection_pool.disconnect()

    def restart(self):
        self.stop()
        self.start()

    @contextmanager
    def stopped(self):
        self.stop()
        try:
            yield
        finally:
            self.start()

    @contextmanager
    def hung(self):
        """The kernel still accepts connections, but nothing answers."""
        self.process.send_signal(signal.SIGSTOP)
        try:
            yield
        finally:
            self.process.send_signal(signal.SIGCONT)

    @contextmanager
    def full(self):
        before = self.client.config_get("maxmemory", "maxmemory-policy")
        self.client.config_set("maxmemory-policy", "noeviction", "maxmemory", 1)
        try:
            yield
        finally:
            for name, value in before.items():
                self.client.config_set(name, value)

    def _listens(self):
        assert self.process.poll() is None, self.log.read_text()
        with socket.socket(socket.AF_UNIX) as probe:
            probe.connect(str(self.socket))
        return True


@contextmanager
def redis_server(config=None, **options):
    """Runs Redis with a configuration file or none, and options such as `requirepass="x"`."""
    with tempfile.TemporaryDirectory() as folder:
        server = RedisServer(Path(folder), config, options)
        try:
            server.start()
            yield server
        finally:
            server.stop()
