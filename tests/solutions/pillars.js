function solution(n, build_frame) {
  const parts = new Map();
  const has = (...part) => parts.has(String(part));
  const isHeld = ([x, y, kind]) =>
    kind === 0
      ? y === 0 || has(x, y - 1, 0) || has(x, y, 1) || has(x - 1, y, 1)
      : has(x, y - 1, 0) || has(x + 1, y - 1, 0) || (has(x - 1, y, 1) && has(x + 1, y, 1));
  const toggle = (part) => parts.delete(String(part)) || parts.set(String(part), part);
  for (const part of build_frame) {
    part.pop();
    toggle(part);
    if (![...parts.values()].every(isHeld)) toggle(part);
  }
  return [...parts.values()].sort((a, b) => a[0] - b[0] || a[1] - b[1] || a[2] - b[2]);
}

module.exports = { solution };
