const WAYS = [[-1, 0], [0, -1], [0, 1], [1, 0]];

// Can anybody be reached in two moves or fewer? ¦ 두 칸 안에 다른 응시자에게 닿는가?
function meetsSomebody(room, row, col) {
  // Each person's search starts afresh. ¦ 응시자마다 탐색을 새로 시작한다.
  // A Set tells arrays apart, so it gets strings. ¦ Set은 배열을 값으로 비교하지 않아 문자열을 넣는다.
  const seen = new Set([`${row},${col}`]);
  const queue = [[row, col, 0]];
  while (queue.length > 0) {
    const [r, c, moves] = queue.shift();
    for (const [dr, dc] of WAYS) {
      const nr = r + dr;
      const nc = c + dc;
      if (nr < 0 || nr >= room.length) continue;
      if (nc < 0 || nc >= room[0].length) continue;
      if (seen.has(`${nr},${nc}`)) continue;
      seen.add(`${nr},${nc}`);
      if (room[nr][nc] === "P") return true;
      // Only an empty table leads further. ¦ 빈 테이블만 지나갈 수 있다.
      if (room[nr][nc] === "O" && moves === 0) {
        queue.push([nr, nc, 1]);
      }
    }
  }
  return false;
}

function isSafe(room) {
  for (let r = 0; r < room.length; r++) {
    for (let c = 0; c < room[0].length; c++) {
      if (room[r][c] !== "P") continue;
      // One pair is enough to fail a room. ¦ 한 쌍만 어겨도 그 대기실은 0이다.
      if (meetsSomebody(room, r, c)) return false;
    }
  }
  return true;
}

function solution(places) {
  const answer = [];
  for (const room of places) {
    answer.push(isSafe(room) ? 1 : 0);
  }
  return answer;
}
