import subprocess
import sys

from tests.server.hosting import PATIENCE

# In a process of its own, since the collector's settings are the whole interpreter's.
PROGRAM = """
import gc, time, weakref
from tilehouse.server import collector

class Cycle:
    def __init__(self):
        self.itself = self

collector._YOUNG_SECONDS = 0.001
collector.start()
old = Cycle()
gc.collect(1)
young, old = weakref.ref(Cycle()), weakref.ref(old)
while young():
    time.sleep(0.01)
print("young", old() is not None)
growth = []
while old():
    growth += [[] for _ in range(10_000)]
    time.sleep(0.01)
print("old")
"""


def test_young_garbage_goes_soon_and_old_garbage_once_memory_has_grown():
    command = [sys.executable, "-c", PROGRAM]
    run = subprocess.run(command, capture_output=True, text=True, timeout=PATIENCE)
    assert (run.stdout, run.stderr) == ("young True\nold\n", "")
