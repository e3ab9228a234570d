"""Running nginx with the configuration that ships. Only its addresses and paths are changed."""

import os
import shutil
import signal
import socket
import subprocess
import tempfile
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from tests.support.programs import ROOT, need
from tests.support.service import free_port, wait_until


@dataclass
class Proxy:
    url: str
    port: int
    log: Path  # standard output and error together
    config: Path


@contextmanager
def nginx(first_port, second_port, changes=None, output=None):
    """Runs it in front of the two replicas at these loopback ports. `output` replaces its log."""
    port = free_port()
    with tempfile.TemporaryDirectory() as folder:
        Path(folder).chmod(0o755)  # Started by root, its workers run as nobody.
        shutil.copytree(ROOT / "deploy/nginx", folder, dirs_exist_ok=True)
        config, log = Path(folder, "nginx.conf"), Path(folder, "log")
        text = config.read_text()
        for shipped, local in {
            "/tmp/": f"{folder}/",
            "listen 8080": f"listen 127.0.0.1:{port}",
            "iudex-1:8000": f"127.0.0.1:{first_port}",
            "iudex-2:8000": f"127.0.0.1:{second_port}",
            **(changes or {}),
        }.items():
            assert shipped in text
            text = text.replace(shipped, local)
        config.write_text(text)

        with log.open("ab") as file:
            process = subprocess.Popen(
                [need("nginx"), "-e", "stderr", "-c", config, "-g", "daemon off;"],
                stdout=output or file,
                stderr=output or file,
                start_new_session=True,
            )

        def listens():
            assert process.poll() is None, log.read_text()
            socket.create_connection(("127.0.0.1", port)).close()
            return True

        try:
            wait_until(listens, "nginx")
            yield Proxy(f"http://127.0.0.1:{port}", port, log, config)
        finally:
            if process.poll() is None:
                os.killpg(process.pid, signal.SIGKILL)
            process.wait()
