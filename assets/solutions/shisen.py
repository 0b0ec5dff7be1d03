# One cell from x towards the goal. ¦ x에서 목표 쪽으로 한 칸 간다.
def towards(x: int, goal: int) -> int:
    return x + 1 if x < goal else x - 1


# The cells after a, up to b, with at most one turn. ¦ a 다음 칸부터 b까지. 많아야 한 번 꺾는다.
def route(a: tuple, b: tuple, rows_first: bool) -> list:
    cells = []
    r, c = a
    while (r, c) != b:
        if c == b[1] or rows_first and r != b[0]:
            r = towards(r, b[0])
        else:
            c = towards(c, b[1])
        cells.append((r, c))
    return cells


# There are two Ls, and either one is enough. ¦ ㄱ자 경로는 둘이고, 하나만 열려 있으면 된다.
def can_join(grid: list, a: tuple, b: tuple) -> bool:
    for rows_first in (True, False):
        cells = route(a, b, rows_first)
        # The corner must be empty too. ¦ 꺾는 칸도 비어 있어야 한다.
        for r, c in cells:
            if (r, c) == b:
                return True
            if grid[r][c] != ".":
                break
    return False


def solution(m: int, n: int, board: list) -> str:
    grid = [list(row) for row in board]
    tiles: dict = {}
    for r in range(m):
        for c in range(n):
            letter = grid[r][c]
            if letter.isalpha():
                tiles.setdefault(letter, []).append((r, c))

    answer = ""
    while tiles:
        # After each match, start again from A. ¦ 한 쌍을 지울 때마다 A부터 다시 본다.
        for letter in sorted(tiles):
            a, b = tiles[letter]
            if can_join(grid, a, b):
                break
        else:
            return "IMPOSSIBLE"
        # A match only opens cells, so it is never undone. ¦ 지우면 길이 열리기만 하므로 되돌릴 일이 없다.
        for r, c in tiles.pop(letter):
            grid[r][c] = "."
        answer += letter
    return answer
