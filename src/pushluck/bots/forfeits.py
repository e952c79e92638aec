"""Who wins when a bot has forfeited."""

from collections.abc import Container, Sequence


def rightful_winners(
    winners: Sequence[int], scores: Sequence[int], forfeited: Container[int]
) -> list[int]:
    """The winning seats. A win by a seat that forfeited passes to the best of the others."""
    if fair := [seat for seat in winners if seat not in forfeited]:
        return fair
    others = {seat: score for seat, score in enumerate(scores) if seat not in forfeited}
    return [seat for seat, score in others.items() if score == max(others.values())]
