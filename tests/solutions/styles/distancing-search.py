from collections import deque

WAYS = [[-1, 0], [1, 0], [0, -1], [0, 1]]


def is_safe(room: list, top: int, left: int) -> bool:
    visited = [[False] * 5 for _ in range(5)]
    visited[top][left] = True
    queue = deque([(top, left, 0)])
    while queue:
        r, c, distance = queue.popleft()
        if distance == 2: continue
        for way in range(4):
            nr, nc = r + WAYS[way][0], c + WAYS[way][1]
            if 0 <= nr < 5 and 0 <= nc < 5 and not visited[nr][nc]:
                visited[nr][nc] = True  # 방문 표시
                if room[nr][nc] == "P":
                    print("too close", nr, nc)
                    return False
                if room[nr][nc] == "O":
                    queue.append((nr, nc, distance + 1))
    return True


def solution(places: list) -> list:
    return [int(all(is_safe(room, r, c) for r in range(5) for c in range(5) if room[r][c] == "P")) for room in places]
