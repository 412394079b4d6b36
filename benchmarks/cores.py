"""Half a core, which stands in for a cheap phone: a Linux control group that a whole browser is put into."""

import os
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil

ROOT = Path("/sys/fs/cgroup")
QUOTA, PERIOD = 5_000, 10_000  # microseconds. The usual period of 100 ms would be longer than a tap.


def unlimited(pid):
    pass


@contextmanager
def half_a_core():
    """Gives a function that confines a process and its children. It takes the right to make a control group."""
    second_version = (ROOT / "cgroup.controllers").exists()
    group = (ROOT if second_version else ROOT / "cpu") / f"scorekeeper-bench-{os.getpid()}"
    limits = {"cpu.cfs_period_us": PERIOD, "cpu.cfs_quota_us": QUOTA}
    try:
        group.mkdir()
    except OSError as error:
        raise SystemExit(
            f"half a core needs a control group, which root can make on Linux: {error}"
        ) from None

    def confine(pid):
        for process in (parent := psutil.Process(pid), *parent.children(recursive=True)):
            with suppress(ProcessLookupError):
                (group / "cgroup.procs").write_text(str(process.pid))

    try:
        for name, value in ({"cpu.max": f"{QUOTA} {PERIOD}"} if second_version else limits).items():
            (group / name).write_text(str(value))
        yield confine
    finally:
        left = [int(pid) for pid in (group / "cgroup.procs").read_text().split()]
        with suppress(psutil.NoSuchProcess):
            psutil.wait_procs([psutil.Process(pid) for pid in left], timeout=10)
        group.rmdir()
