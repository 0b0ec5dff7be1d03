# Tries the two corners of each pair, on a grid.
def solution(m: int, n: int, board: list) -> str:
    grid = [list(line) for line in board]
    tiles: dict = {}
    for r in range(m):
        for c in range(n):
            if "A" <= grid[r][c] <= "Z":
                tiles.setdefault(grid[r][c], []).append((r, c))

    def is_clear(letter: str, row: int, col: int) -> bool:
        (r1, c1), (r2, c2) = tiles[letter]
        across = all(grid[row][c] in (".", letter) for c in range(min(c1, c2), max(c1, c2) + 1))
        return across and all(grid[r][col] in (".", letter) for r in range(r1, r2 + 1))

    order = ""
    while tiles:
        for letter in sorted(tiles):
            (r1, c1), (r2, c2) = tiles[letter]
            if is_clear(letter, r1, c2) or is_clear(letter, r2, c1):
                grid[r1][c1] = grid[r2][c2] = "."
                order += letter
                tiles.pop(letter)
                break
        else:
            return "IMPOSSIBLE"
    return order
