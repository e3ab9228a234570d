"""Putting load on a local server with wrk."""

import json
import os
import subprocess
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import msgspec


@dataclass(frozen=True)
class Result:
    requests: int
    seconds: float
    failures: int
    # In milliseconds.
    p50: float
    p99: float

    @property
    def rate(self) -> float:
        return self.requests / self.seconds


def cpu_so_far(process: int) -> float:
    """Seconds that a process has had, in the kernel too."""
    fields = Path(f"/proc/{process}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def load(port: int, path: str, bodies: Sequence[object], connections: int, seconds: int) -> Result:
    """Posts `bodies` in turn, over and over. Any failed request is an error."""
    with tempfile.NamedTemporaryFile() as file:
        file.write(msgspec.json.Encoder().encode_lines(bodies))
        file.flush()
        script = Path(__file__).with_name("cycle.lua")
        options = ["-t1", f"-c{connections}", f"-d{seconds}s", "--timeout=30s", f"-s{script}"]
        url = f"http://127.0.0.1:{port}{path}"
        output = subprocess.check_output(["wrk", *options, url, "--", file.name], text=True)
    result = Result(**json.loads(output.splitlines()[-1]))
    if result.failures:
        raise RuntimeError(f"{result.failures} of {result.requests} requests to {path} failed")
    return result
