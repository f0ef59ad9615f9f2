"""Following cards from frame to frame: which have come to rest, and which still lie where they were counted."""

from collections.abc import Iterable
from dataclasses import dataclass

from controller._scanning.sight import Sighting
from games.engine import Code

STILL_SECONDS = 0.15
_MISSED_FRAMES, _MISSED_SECONDS = 2, 1
"""A code at the edge of legibility is lost now and then."""
_GONE_SECONDS, _GONE_WATCHED_SECONDS = 5, 2
"""An arm may hide a card for so long, of which the camera must have been on for so much."""
_LONGEST_FRAME_SECONDS = 0.5
# In sides of a code, which is 21 mm.
_TREMBLE, _NUDGE = 0.05, 1


@dataclass
class _Track:
    rest: Sighting
    since: float
    last: Sighting
    seen_at: float
    missed: int = 0
    missed_seconds: float = 0
    is_spent: bool = False

    def is_in_view(self, now: float) -> bool:
        return not self.missed or (self.missed <= _MISSED_FRAMES and now - self.seen_at < _MISSED_SECONDS)


class Stillness:
    """A card that only passes is forgotten within three frames."""

    def __init__(self) -> None:
        self._tracks: dict[Code, _Track] = {}
        self._looked_at = 0.0

    def see(self, cards: Iterable[Sighting], now: float) -> None:
        seen = {card.code: card for card in cards}
        watched, self._looked_at = min(now - self._looked_at, _LONGEST_FRAME_SECONDS), now
        for code, track in list(self._tracks.items()):
            if code in seen:
                continue
            track.missed += 1
            track.missed_seconds += watched
            is_gone = track.missed_seconds > _GONE_WATCHED_SECONDS and now - track.seen_at > _GONE_SECONDS
            if is_gone or not (track.is_in_view(now) or track.is_spent):
                del self._tracks[code]
        for code, card in seen.items():
            track = self._tracks.setdefault(code, _Track(card, now, card, now))
            if card.moved_from(track.last) > _NUDGE:
                track.is_spent = False
            if card.moved_from(track.rest) > _TREMBLE or not track.is_in_view(now):
                track.rest, track.since = card, now
            track.last, track.seen_at, track.missed, track.missed_seconds = card, now, 0, 0

    def at_rest(self, now: float, *, spent: bool) -> list[Sighting]:
        return [
            track.last
            for track in self._tracks.values()
            if track.is_in_view(now)
            and track.is_spent == spent
            and track.seen_at - track.since >= STILL_SECONDS
        ]

    def spend(self, codes: Iterable[Code]) -> None:
        """These count no more, until they are lifted and laid somewhere else."""
        for code in self._tracks.keys() & codes:
            self._tracks[code].is_spent = True
