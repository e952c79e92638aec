"""Commands for players who go missing, and who come back."""

from pushluck.tables import entries, guards, log
from pushluck.tables.table import Change, Refusal, Status, Table


def call_stand_in(table: Table, now: float, key: str | None, seat: int) -> Change | None:
    """The host has a bot play for someone."""
    guards.require_host(table, key)
    guards.require_playing(table)
    if guards.require_person(table, seat).stand_in:
        return None
    return log.apply(table, entries.WentAway(now, seat, stand_in=True))


def time_out(table: Table, now: float, seat: int, deadline: float) -> Change | None:
    """The timer calls a stand-in, unless the player beat that deadline."""
    if table.deadline(seat) != deadline:
        return None
    return log.apply(table, entries.WentAway(now, seat, stand_in=True))


def mark_away(table: Table, now: float, key: str) -> Change | None:
    """A host has been gone for a while, so the role passes on until they return."""
    seat = table.seat_of(key)
    if seat is None or table.members[seat].away:
        return None
    return log.apply(table, entries.WentAway(now, seat, stand_in=False))


def come_back(table: Table, now: float, key: str | None) -> Change | None:
    """A person is here again, and any stand-in gives way."""
    seat = guards.require_seat(table, key)
    return log.apply(table, entries.Returned(now, seat)) if table.members[seat].away else None


def reset_clocks(table: Table, now: float) -> Change | None:
    """Nobody loses time to a pause or a restart."""
    running = table.status is Status.PLAYING and any(table.clocks)
    return log.apply(table, entries.ClocksReset(now)) if running else None


def issue_claim(table: Table, now: float, key: str | None, seat: int, claim: str) -> Change:
    """The host offers a seat to whichever device shows the claim with this hash."""
    guards.require_host(table, key)
    guards.require_person(table, seat)
    return log.apply(table, entries.ClaimIssued(now, seat, claim))


def redeem_claim(table: Table, now: float, claim: str, key: str) -> Change | None:
    """A new device takes over a seat, which ends the old token. A retry changes nothing."""
    guards.require_open(table)
    if table.seat_of(key) is not None:
        return None
    for seat, member in enumerate(table.members):
        if member.claim == claim:
            return log.apply(table, entries.Claimed(now, seat, key))
    raise Refusal("bad_claim", "That seat link is wrong or used up. Ask the host for a new one.")
