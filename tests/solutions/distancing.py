# 거리두기 확인하기: relies on fresh globals, prints, and tries itself out at the top level.
import sys
from collections import deque

input = sys.stdin.readline
answer: list = []


def is_safe(room: list, start: tuple) -> bool:
    queue, seen = deque([(start, 0)]), {start}
    while queue:
        (r, c), distance = queue.popleft()
        for near in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
            if distance < 2 and near not in seen and 0 <= near[0] < 5 and 0 <= near[1] < 5:
                seen.add(near)
                if room[near[0]][near[1]] == "P":
                    return False
                if room[near[0]][near[1]] == "O":
                    queue.append((near, distance + 1))
    return True


def solution(places: list) -> list:
    while places:
        room = places.pop(0)
        print("대기실", room, end="")
        people = [(r, c) for r in range(5) for c in range(5) if room[r][c] == "P"]
        answer.append(int(all(is_safe(room, person) for person in people)))
    return answer


result = solution([["POOOP", "OXXOX", "OPXPX", "OOXOX", "POXXP"]])
print(result[0])
