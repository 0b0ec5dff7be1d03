class Game {
  constructor(board) {
    this.cells = ["*".repeat(board[0].length), ...board, "*".repeat(board[0].length)].map((row) => [..."*" + row + "*"]);
  }

  find(letter) {
    const found = [];
    this.cells.forEach((row, r) => {
      for (const c of row.keys()) if (this.cells[r][c] === letter) found.push({ r, c });
    });
    return found;
  }

  isClear(letter, { r, c }, corner) {
    while (r !== corner.r || c !== corner.c) {
      [r, c] = [r + Math.sign(corner.r - r), c + Math.sign(corner.c - c)];
      if (![".", letter].includes(this.cells[r]?.[c])) return false;
    }
    return true;
  }

  remove(letter) {
    const [a, b] = this.find(letter);
    const joins = (corner) => this.isClear(letter, a, corner) && this.isClear(letter, b, corner);
    if (!joins({ r: a.r, c: b.c }) && !joins({ r: b.r, c: a.c })) return false;
    this.cells[a.r][a.c] = this.cells[b.r][b.c] = ".";
    return true;
  }
}

function solution(m, n, board) {
  const game = new Game(board);
  const letters = [...new Set(board.join("").replace(/[.*]/g, ""))].sort();
  let order = "";
  do {
    const at = letters.findIndex((letter) => game.remove(letter));
    if (at < 0) break;
    order += letters.splice(at, 1);
  } while (true);
  return letters.length ? "IMPOSSIBLE" : order;
}
