"""The game itself: a person's action, what time brings, and when time next matters."""

import math
from collections.abc import Collection
from typing import Any

from tilehouse.errors import Refusal
from tilehouse.site.tables import absence, consent, expiry, plans, presence, seating
from tilehouse.site.tables.table import Change, Moment, Table

_RECEIPTS = 16


def act(
    table: Table, moment: Moment, *, user_id: str, action_id: str, decision: int, action: Any
) -> Table:
    seat = seating.seat_or_refuse(table, user_id)
    action_id = f"{seat} {action_id}"
    if action_id in table.action_ids:
        return table
    consent.check_running(table)
    if not table.kind.rules.is_timeless(action):
        if table.paused:
            raise Refusal("paused", "The game is paused.")
        if decision != table.decision:
            raise Refusal("too_late", "The game has moved on since then.")
    changed = table.decided(seat, action, table.game_time(moment.now), moment, action_id)
    if changed is table:
        return table
    changed = expiry.touch(changed, moment)
    return consent.played_on(changed, seat) if changed.decision != table.decision else changed


def claim(table: Table, moment: Moment, *, user_id: str, seats: Collection[int]) -> Table:
    """Ends the wait for people who have been away too long."""
    own = consent.playing_seat(table, user_id)
    return absence.go_on_without(table, moment, set(seats) - {own})


def expire(table: Table, moment: Moment) -> Table:
    """Calls off a game, or closes a table, if its time is still up now that it is locked."""
    at = expiry.expires_at(table)
    if at is None or at > moment.wall or due_at(table) is not None or table.status == "aborted":
        return table
    ended = table.but(status="aborted", expired=True, latest=table.game_time(moment.now))
    return expiry.touch(ended, moment)


def once(receipt: str, change: Change) -> Change:
    """Makes a change that is not in the log safe to send again."""

    def guarded(table: Table, moment: Moment) -> Table:
        if receipt in table.receipts:
            return table
        changed = change(table, moment)
        if changed is table:
            return table
        receipts = (*table.receipts, receipt)[-_RECEIPTS:]
        return expiry.touch(changed.but(receipts=receipts), moment)

    return guarded


def settle(table: Table, moment: Moment) -> Table:
    """Does all that needs no person. Runs before and after each change, and when a table is due."""
    table = presence.forget_dead(_run_clock(seating.settle(table, moment), moment), moment)
    if table.status == "running":
        table = _run_clock(presence.call_roll(table, moment), moment)
    if table.status == "running":
        table = consent.count(table, moment)
    if table.touched is None and expiry.can_expire(table):
        table = expiry.touch(table, moment)
    table = absence.track(table, moment)
    if table.status == "running":
        return plans.assign(table, moment)
    if table.waiting_on or table.plans or table.lease or table.poll or table.paused:
        return table.but(waiting_on=(), plans=(), lease=None, poll=None, paused=False)
    return table


def due_at(table: Table) -> float | None:
    """The site time at which `settle` next has something to do."""
    if table.status != "running":
        return None
    times = [
        table.lease.until if table.lease else None,
        table.poll.passes_at if table.poll else None,
        table.roll_call_at,
    ]
    if not table.paused:
        plan = plans.earliest(table)
        game_times = (table.kind.rules.deadline(table.state), plan.at if plan else None)
        # Game time is rounded to a millisecond, and must have reached the deadline by then.
        times += [table.origin + time + 0.001 for time in game_times if time is not None]
    return min((time for time in times if time is not None), default=None)


def _run_clock(table: Table, moment: Moment) -> Table:
    """Deadlines and bots' plans, in the order in which they fell."""
    while (table := _summed_up(table)).status == "running" and not table.paused:
        rules, now = table.kind.rules, table.game_time(moment.now)
        deadline, plan = rules.deadline(table.state), plans.earliest(table)
        if deadline is None:
            deadline = math.inf
        if plan and plan.at <= now and plan.at < deadline:
            table = plans.carry_out(table, plan, moment)
        elif deadline <= now:
            events = rules.expire(table.state, now, moment.rng(table), table.words)
            if not events:
                raise RuntimeError("A deadline passed and nothing happened")
            table = table.but(latest=max(table.latest, deadline)).after(events)
        else:
            break
    return table


def _summed_up(table: Table) -> Table:
    if table.status != "running":
        return table
    departed = tuple(filter(table.has_left, range(len(table.seats))))
    if departed != table.departed:
        table = table.but(departed=departed)
    if outcome := table.kind.rules.outcome(table.state):
        return table.but(status="finished", outcome=outcome)
    waiting_on = tuple(table.kind.rules.waiting_on(table.state))
    return table if waiting_on == table.waiting_on else table.but(waiting_on=waiting_on)
