"""What Prometheus can ask of this process."""

from prometheus_client import Counter, Gauge, Histogram

_SECONDS = (0.002, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10)

CHANGES = Counter("tilehouse_table_changes", "Changes to tables that were committed.")
FAILED_COMMITS = Counter("tilehouse_failed_commits", "Commits that the database did not take.")
COMMIT_SECONDS = Histogram("tilehouse_commit_seconds", "A shared commit.", buckets=_SECONDS)
SWEEP_DELAY = Histogram("tilehouse_timer_delay_seconds", "How late timers fire.", buckets=_SECONDS)
BOT_SECONDS = Histogram("tilehouse_bot_seconds", "A bot's thinking and queueing.", buckets=_SECONDS)
SOCKETS = Gauge("tilehouse_sockets", "Open sockets to tables.", multiprocess_mode="livesum")
REFUSALS = Counter("tilehouse_refusals", "Requests and commands that were refused.", ["code"])
