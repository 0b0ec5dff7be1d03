# Casts rays from both tiles and sees whether they meet. Cells are numbers.
def solution(m: int, n: int, board: list) -> str:
    cells = {r * 100 + c: symbol for r, line in enumerate(board) for c, symbol in enumerate(line) if symbol != "."}
    tiles: list = [[] for _ in range(26)]
    for key, symbol in cells.items():
        if symbol != "*":
            tiles[ord(symbol) - 65].append(key)

    def reach(key: int, letter: str) -> set:
        seen = {key}
        for dr, dc in [(-1, 0), (1, 0), (0, -1), (0, 1)]:
            r, c = key // 100 + dr, key % 100 + dc
            while 0 <= r < m and 0 <= c < n and cells.get(r * 100 + c, letter) == letter:
                seen.add(r * 100 + c)
                r, c = r + dr, c + dc
        return seen

    order, index = "", 0
    while index < 26:
        pair, letter = tiles[index], chr(65 + index)
        index += 1
        if pair and reach(pair[0], letter) & reach(pair[1], letter):
            del cells[pair[0]], cells[pair[1]]
            pair.clear()
            order += letter
            index = 0
    return "IMPOSSIBLE" if any(tiles) else order
