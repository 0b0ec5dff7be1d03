let order = "";

export default function solution(m, n, board) {
  order = "";
  const cells = [...board.join("")];
  const letters = [...new Set(cells.filter((cell) => /[A-Z]/.test(cell)))].sort();
  const joins = (letter) => {
    const [[r1, c1], [r2, c2]] = [cells.indexOf(letter), cells.lastIndexOf(letter)].map((i) => [Math.floor(i / n), i % n]);
    const isClear = (row, col) => {
      const path = [];
      for (let c = Math.min(c1, c2); c <= Math.max(c1, c2); c++) path.push(cells[row * n + c]);
      for (let r = r1; r <= r2; r++) path.push(cells[r * n + col]);
      return path.every((cell) => cell === "." || cell === letter);
    };
    return isClear(r1, c2) || isClear(r2, c1);
  };
  while (letters.length) {
    const at = letters.findIndex(joins);
    if (at < 0) return "IMPOSSIBLE";
    const [letter] = letters.splice(at, 1);
    cells[cells.indexOf(letter)] = cells[cells.lastIndexOf(letter)] = ".";
    order += letter;
  }
  return order;
}
