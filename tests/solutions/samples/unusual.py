# Right, and full of things that logging could disturb.
import collections
import dataclasses
import itertools
from queue import Queue
from typing import Iterator

Place = collections.namedtuple("Place", "r c")


@dataclasses.dataclass(frozen=True)
class Seat:
    r: int
    c: int

    @property
    def trap(self) -> None:
        raise SystemExit(3)

    def __repr__(self) -> str:
        raise SystemExit(4)


class Counted:
    calls = 0

    def __bool__(self) -> bool:
        Counted.calls += 1
        return True


def people_in(room: list) -> Iterator[Place]:
    for r, line in enumerate(room):
        for c, seat in enumerate(line):
            if seat == "P":
                yield Place(r, c)


def solution(places: list) -> list:
    answer: list = []
    cycle: list = [10**400, float("nan"), b"\xff"]
    cycle.append(cycle)
    for room in places:
        unread = people_in(room)
        people = list(unread)
        seats: Queue = Queue()
        for person in people:
            seats.put(Seat(*person))
        Counted.calls = 0
        verdict = 1 if Counted() and not not Counted() and Counted.calls == 2 else 7
        for a, b in itertools.combinations(people, 2):
            if (far := abs(a.r - b.r) + abs(a.c - b.c)) == 1 or 1 < far <= 2 and any(
                room[r][c] == "O"
                for r in range(a.r, b.r + 1)  # the rows between them
                for c in range(min(a.c, b.c), max(a.c, b.c) + 1) if (r, c) not in (a, b)
            ):
                verdict = 0 if verdict == 1 else verdict
        answer += [verdict]
    return answer
