// The cells after a, up to b, with at most one turn. ¦ a 다음 칸부터 b까지. 많아야 한 번 꺾는다.
function route(a, b, rowsFirst) {
  const cells = [];
  let [r, c] = a;
  while (r !== b[0] || c !== b[1]) {
    if (c === b[1] || (rowsFirst && r !== b[0])) {
      r += Math.sign(b[0] - r);
    } else {
      c += Math.sign(b[1] - c);
    }
    cells.push([r, c]);
  }
  return cells;
}

// There are two Ls, and either one is enough. ¦ ㄱ자 경로는 둘이고, 하나만 열려 있으면 된다.
function canJoin(grid, a, b) {
  for (const rowsFirst of [true, false]) {
    const cells = route(a, b, rowsFirst);
    // The corner must be empty too. ¦ 꺾는 칸도 비어 있어야 한다.
    for (const [r, c] of cells) {
      if (r === b[0] && c === b[1]) return true;
      if (grid[r][c] !== ".") break;
    }
  }
  return false;
}

// After each match, this starts again from A. ¦ 한 쌍을 지울 때마다 A부터 다시 본다.
function firstToJoin(grid, tiles) {
  for (const letter of [...tiles.keys()].sort()) {
    const [a, b] = tiles.get(letter);
    if (canJoin(grid, a, b)) return letter;
  }
  return null;
}

function solution(m, n, board) {
  const grid = board.map((row) => row.split(""));
  const tiles = new Map();
  for (let r = 0; r < m; r++) {
    for (let c = 0; c < n; c++) {
      const letter = grid[r][c];
      if (letter === "." || letter === "*") continue;
      if (!tiles.has(letter)) tiles.set(letter, []);
      tiles.get(letter).push([r, c]);
    }
  }

  let answer = "";
  while (tiles.size > 0) {
    const letter = firstToJoin(grid, tiles);
    if (letter === null) return "IMPOSSIBLE";
    // A match only opens cells, so it is never undone. ¦ 지우면 길이 열리기만 하므로 되돌릴 일이 없다.
    for (const [r, c] of tiles.get(letter)) {
      grid[r][c] = ".";
    }
    tiles.delete(letter);
    answer += letter;
  }
  return answer;
}
