# Wrong: every search in a room shares one `visited`.
from collections import deque


def bfs(room: list, top: int, left: int, visited: list) -> bool:
    queue = deque([(top, left, 0)])
    visited[top][left] = True
    while queue:
        r, c, d = queue.popleft()
        for nr, nc in (r-1, c), (r+1, c), (r, c-1), (r, c+1):
            inside = 0 <= nr < 5 and 0 <= nc < 5
            if d < 2 and inside and not visited[nr][nc]:
                visited[nr][nc] = True
                if room[nr][nc] == "P":
                    return False
                if room[nr][nc] == "O":
                    queue.append((nr, nc, d + 1))
    return True


def solution(places: list) -> list:
    answer = []
    for room in places:
        ok = 1
        visited = [[False] * 5 for _ in range(5)]
        for i in range(5):
            for j in range(5):
                if room[i][j] == "P":
                    print("bfs from", i, j)
                    if not bfs(room, i, j, visited):
                        ok = 0
        answer.append(ok)
    return answer
