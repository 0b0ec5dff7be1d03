# Looks at every two people.
def keeps(room: list) -> int:
    people = [(r, c) for r in range(5) for c in range(5) if room[r][c] == "P"]
    for index, (r1, c1) in enumerate(people):
        for r2, c2 in people[index + 1 :]:
            distance = abs(r1 - r2) + abs(c1 - c2)
            if distance > 2:
                continue
            if distance == 1:
                return 0
            if r1 == r2 or c1 == c2:
                if room[(r1 + r2) // 2][(c1 + c2) // 2] != "X":
                    return 0
            elif room[r1][c2] != "X" or room[r2][c1] != "X":
                return 0
    return 1


def solution(places: list) -> list:
    return [keeps(room) for room in places]
