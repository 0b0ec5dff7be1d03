from collections import deque

WAYS = [(-1, 0), (0, -1), (0, 1), (1, 0)]


# Can anybody be reached in two moves or fewer? ¦ 두 칸 안에 다른 응시자에게 닿는가?
def meets_somebody(room: list, r: int, c: int) -> bool:
    # Each person's search starts afresh. ¦ 응시자마다 탐색을 새로 시작한다.
    seen = {(r, c)}
    queue = deque([(r, c, 0)])
    while queue:
        r, c, moves = queue.popleft()
        for dr, dc in WAYS:
            nr, nc = r + dr, c + dc
            # Index -1 would be the far side. ¦ 인덱스 -1은 반대쪽 끝이 된다.
            if not 0 <= nr < len(room):
                continue
            if not 0 <= nc < len(room[0]):
                continue
            if (nr, nc) in seen:
                continue
            seen.add((nr, nc))
            if room[nr][nc] == "P":
                return True
            # Only an empty table leads further. ¦ 빈 테이블만 지나갈 수 있다.
            if room[nr][nc] == "O" and moves == 0:
                queue.append((nr, nc, 1))
    return False


def is_safe(room: list) -> bool:
    for r in range(len(room)):
        for c in range(len(room[0])):
            if room[r][c] != "P":
                continue
            # One pair is enough to fail a room. ¦ 한 쌍만 어겨도 그 대기실은 0이다.
            if meets_somebody(room, r, c):
                return False
    return True


def solution(places: list) -> list:
    answer = []
    for room in places:
        answer.append(1 if is_safe(room) else 0)
    return answer
