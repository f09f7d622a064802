"""What `test_worker` runs in the other process."""

import os

from tilehouse.errors import Refusal

stopped = []


def describe(words):
    return os.getpid(), id(words), list(words)


def refuse():
    raise Refusal("no", "No.", reason="because")


def die():
    os._exit(1)


def wait_for_stop(*, stop, report):
    report("waiting")
    stopped.append(stop.wait())


def count_stopped():
    return len(stopped)
