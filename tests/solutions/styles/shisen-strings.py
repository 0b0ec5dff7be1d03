def solution(m: int, n: int, board: list) -> str:
    tiles: dict = {}
    for r in range(m):
        for c in range(n):
            if board[r][c].isalpha():
                tiles.setdefault(board[r][c], []).append((r, c))
    order = ""
    while tiles:
        for letter in sorted(tiles):
            (r1, c1), (r2, c2) = tiles[letter]
            ways = [[(row, c) for c in range(min(c1, c2), max(c1, c2) + 1)] + [(r, col) for r in range(r1, r2 + 1)] for row, col in ((r1, c2), (r2, c1))]
            if any(all(board[r][c] in (".", letter) for r, c in way) for way in ways):
                board = [row.replace(letter, ".") for row in board]
                order += letter
                del tiles[letter]
                break
        else:
            return "IMPOSSIBLE"
    return order
