"""Bots at a table: who must think, the lease that says where, and the plans that come back."""

import logging
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from tilehouse.errors import Refusal
from tilehouse.site.tables.table import BotPlan, Context, Lease, Table

log = logging.getLogger(__name__)

LEASE_SECONDS = 4.0
_REST_SECONDS = 1.0


def undecided(table: Table) -> list[int]:
    """The bots from which the game wants an action that they have not yet thought of."""
    planned = {plan.seat for plan in table.plans}
    return [n for n in table.waiting_on if table.seats[n].level and n not in planned]


def earliest(table: Table) -> BotPlan[Any] | None:
    plans = (plan for plan in table.plans if plan.action is not None and _holds(plan, table))
    return min(plans, key=lambda plan: plan.at, default=None)


def carry_out(table: Table, plan: BotPlan[Any], context: Context) -> Table:
    """Makes a bot's action as of its planned time, so that a late sweep costs the bot nothing."""
    table = replace(table, plans=tuple(other for other in table.plans if other is not plan))
    try:
        changed = table.decided(plan.seat, plan.action, max(plan.at, table.latest), context)
    except Refusal as refusal:
        log.warning("A bot's action was refused", extra={"table": table.id, "code": refusal.code})
        changed = table
    if changed is table:
        # Without a rest, a bot that keeps making the same mistake would spin.
        return replace(table, lease=Lease(None, context.now + _REST_SECONDS))
    return changed


def assign(table: Table, context: Context) -> Table:
    """Drops stale plans, and leases any thinking to this process unless another has it."""
    plans = tuple(plan for plan in table.plans if _holds(plan, table))
    if plans != table.plans:
        table = replace(table, plans=plans)
    if not undecided(table):
        return replace(table, lease=None) if table.lease else table
    if table.lease and table.lease.until > context.now:
        return table
    return replace(table, lease=Lease(context.process, context.now + LEASE_SECONDS))


def is_leased_to(table: Table, process: str) -> bool:
    return table.lease is not None and table.lease.process == process


def renew(table: Table, context: Context) -> Table:
    if not is_leased_to(table, context.process):
        return table
    return replace(table, lease=Lease(context.process, context.now + LEASE_SECONDS))


def adopt(table: Table, context: Context, *, plans: Sequence[BotPlan[Any]]) -> Table:
    """Keeps those plans that are still wanted, and gives the lease back."""
    now, wanted = table.game_time(context.now), undecided(table)
    fresh = [
        replace(plan, at=max(plan.at, now))
        for plan in plans
        if plan.seat in wanted and _holds(plan, table)
    ]
    lease = None if is_leased_to(table, context.process) else table.lease
    return replace(table, plans=(*table.plans, *fresh), lease=lease)


def _holds(plan: BotPlan[Any], table: Table) -> bool:
    if plan.action is None:
        return plan.log_length == table.log_length
    return plan.decision == table.decision
