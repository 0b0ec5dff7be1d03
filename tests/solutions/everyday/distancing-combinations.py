# Takes one partition on a diagonal as enough.
from itertools import combinations


def is_close(place: list, a: tuple, b: tuple) -> bool:
    (r1, c1), (r2, c2) = a, b
    distance = abs(r1 - r2) + abs(c1 - c2)
    if distance > 2:
        return False
    if distance == 1:
        return True
    if r1 == r2 or c1 == c2:
        return place[(r1 + r2) // 2][(c1 + c2) // 2] != "X"
    return place[r1][c2] != "X" and place[r2][c1] != "X"


def solution(places: list) -> list:
    answer = []
    for place in places:
        people = [(i, j) for i, row in enumerate(place) for j, seat in enumerate(row) if seat == "P"]
        print("people", people)
        answer.append(int(not any(is_close(place, a, b) for a, b in combinations(people, 2))))
    return answer
