"""How many processes are worth starting."""

import math
import os
from contextlib import suppress
from pathlib import Path


def usable_cores(quota_file: Path = Path("/sys/fs/cgroup/cpu.max")) -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    # A container sees all the host's cores, however few it may use.
    with suppress(OSError, ValueError):
        quota, period = map(int, quota_file.read_text().split())
        return min(cores or 1, math.ceil(quota / period))
    return cores or 1
