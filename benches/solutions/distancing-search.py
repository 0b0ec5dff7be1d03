# Searches two cells deep from each person, with a visited array.
def meets(room: list, row: int, col: int) -> bool:
    visited = [[False] * 5 for _ in range(5)]
    visited[row][col] = True
    queue = [(row, col, 0)]
    for row, col, depth in queue:
        for dr, dc in [(-1, 0), (1, 0), (0, -1), (0, 1)]:
            r, c = row + dr, col + dc
            if depth < 2 and 0 <= r < 5 and 0 <= c < 5 and not visited[r][c]:
                visited[r][c] = True
                if room[r][c] == "P":
                    return True
                if room[r][c] == "O":
                    queue.append((r, c, depth + 1))
    return False


def solution(places: list) -> list:
    return [
        int(not any(room[r][c] == "P" and meets(room, r, c) for r in range(5) for c in range(5)))
        for room in places
    ]
