// Forgets that a pillar may stand on a beam's right end.
function solution(n, build_frame) {
  let answer = [];
  const exists = (x, y, a) => answer.some(([px, py, pa]) => px === x && py === y && pa === a);
  const stands = (x, y, a) => {
    if (a === 0) return y === 0 || exists(x, y - 1, 0) || exists(x, y, 1);
    if (exists(x, y - 1, 0) || exists(x + 1, y - 1, 0)) return true;
    return exists(x - 1, y, 1) && exists(x + 1, y, 1);
  };
  build_frame.forEach(([x, y, a, b]) => {
    if (b === 1) {
      if (stands(x, y, a)) answer.push([x, y, a]);
      return;
    }
    const before = answer;
    answer = answer.filter((part) => part.join() !== [x, y, a].join());
    if (!answer.every((part) => stands(...part))) answer = before;
  });
  return answer.sort((p, q) => p[0] - q[0] || p[1] - q[1] || p[2] - q[2]);
}
