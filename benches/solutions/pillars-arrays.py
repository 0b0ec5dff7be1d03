# Two arrays with a border, and only the dependants are looked at after a removal.
def solution(n: int, build_frame: list) -> list:
    pillar = [[False] * (n + 2) for _ in range(n + 2)]
    beam = [[False] * (n + 2) for _ in range(n + 2)]

    def is_held(x: int, y: int, kind: int) -> bool:
        if kind == 0:
            return y == 0 or pillar[x][y - 1] or beam[x][y] or x > 0 and beam[x - 1][y]
        return pillar[x][y - 1] or pillar[x + 1][y - 1] or x > 0 and beam[x - 1][y] and beam[x + 1][y]

    def falls(x: int, y: int, kind: int) -> bool:
        return 0 <= x <= n and y <= n and (beam if kind else pillar)[x][y] and not is_held(x, y, kind)

    for x, y, kind, installs in build_frame:
        own = beam if kind else pillar
        if installs:
            own[x][y] = is_held(x, y, kind)
            continue
        own[x][y] = False
        if kind == 0:
            near = [(x, y + 1, 0), (x, y + 1, 1), (x - 1, y + 1, 1)]
        else:
            near = [(x, y, 0), (x + 1, y, 0), (x - 1, y, 1), (x + 1, y, 1)]
        own[x][y] = any(falls(*part) for part in near)
    return [
        [x, y, kind]
        for x in range(n + 1)
        for y in range(n + 1)
        for kind in range(2)
        if (beam if kind else pillar)[x][y]
    ]
