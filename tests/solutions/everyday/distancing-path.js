// Walks three cells deep.
const moves = [{ y: 0, x: 1 }, { y: 1, x: 0 }, { y: 0, x: -1 }, { y: -1, x: 0 }];

function solution(places) {
  return places.map((place) => {
    const path = [];
    const walk = (y, x) => {
      if (place[y]?.[x] === undefined || place[y][x] === 'X') return false;
      if (path.some((cell) => cell.y === y && cell.x === x)) return false;
      if (path.length > 0 && place[y][x] === 'P') return true;
      if (path.length > 2) return false;
      path.push({ y, x });
      const found = moves.some((move) => walk(y + move.y, x + move.x));
      path.pop();
      return found;
    };
    let safe = 1;
    place.forEach((line, y) => {
      [...line].forEach((seat, x) => {
        if (seat === 'P' && walk(y, x)) safe = 0;
      });
    });
    return safe;
  });
}
