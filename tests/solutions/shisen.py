# Keeps its order in a global, and resets it.
order: list = []


def solution(m: int, n: int, board: list) -> str:
    order.clear()
    grid = [list(row) for row in board]
    tiles: dict = {}
    for r in range(m):
        for c in range(n):
            if grid[r][c].isalpha():
                tiles.setdefault(grid[r][c], []).append((r, c))

    def joins(letter: str) -> bool:
        (r1, c1), (r2, c2) = tiles[letter]

        def is_clear(row: int, col: int) -> bool:
            across = [grid[row][c] for c in range(min(c1, c2), max(c1, c2) + 1)]
            return set(across + [grid[r][col] for r in range(r1, r2 + 1)]) <= {".", letter}

        return is_clear(r1, c2) or is_clear(r2, c1)

    while tiles:
        letter = next(filter(joins, sorted(tiles)), None)
        if letter is None:
            return "IMPOSSIBLE"
        for r, c in tiles.pop(letter):
            grid[r][c] = "."
        order.append(letter)
    return "".join(order)
