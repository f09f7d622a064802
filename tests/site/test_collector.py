import subprocess
import sys

from tests.site.hosting import PATIENCE

# In a process of its own, since the collector's settings are the whole interpreter's.
PROGRAM = """
import gc, sys, time, weakref
from tilehouse.site import collector

class Cycle:
    def __init__(self):
        self.itself = self

collector._YOUNG_SECONDS = 0.001
tables = [None] * 1000
collector.start(tables)
old = Cycle()
gc.collect(1)
young, old = weakref.ref(Cycle()), weakref.ref(old)
while young():
    time.sleep(0.01)
print("young", old() is not None)
growth = [[] for _ in range(sys.getallocatedblocks())]
looks = gc.get_stats()[1]["collections"] + 2 * collector._YOUNG_FOR_EACH_LOOK
while gc.get_stats()[1]["collections"] < looks:
    time.sleep(0.01)
print("busy", old() is not None)
tables.clear()
while old():
    time.sleep(0.01)
print("old")
"""


def test_young_garbage_goes_soon_and_old_garbage_once_tables_do_not_explain_the_growth():
    command = [sys.executable, "-c", PROGRAM]
    run = subprocess.run(command, capture_output=True, text=True, timeout=PATIENCE)
    assert (run.stdout, run.stderr) == ("young True\nbusy True\nold\n", "")
