// Removes the first part that starts at the command's point, whatever its kind.
function solution(n, build_frame) {
  const built = [];
  const has = (x, y, a) => built.some(p => p[0] === x && p[1] === y && p[2] === a);

  function isValid() {
    for (const [x, y, a] of built) {
      if (a === 0) {
        if (y === 0 || has(x, y - 1, 0) || has(x, y, 1) || has(x - 1, y, 1)) continue;
        return false;
      } else {
        if (has(x, y - 1, 0) || has(x + 1, y - 1, 0)) continue;
        if (has(x - 1, y, 1) && has(x + 1, y, 1)) continue;
        return false;
      }
    }
    return true;
  }

  for (const [x, y, a, b] of build_frame) {
    if (b === 1) {
      built.push([x, y, a]);
      if (!isValid()) built.pop();
    } else {
      const idx = built.findIndex(p => p[0] === x && p[1] === y);
      const [removed] = built.splice(idx, 1);
      if (!isValid()) built.push(removed);
    }
  }
  return built.sort((p, q) => p[0] - q[0] || p[1] - q[1] || p[2] - q[2]);
}
