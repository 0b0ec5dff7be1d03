const PILLAR = 0;
const BEAM = 1;

// A Set tells arrays apart, so it gets strings. ¦ Set은 배열을 값으로 비교하지 않아 문자열을 넣는다.
const key = (x, y, kind) => `${x},${y},${kind}`;

function isHeld(built, x, y, kind) {
  if (kind === PILLAR) {
    // The floor, a pillar, or either end of a beam. ¦ 바닥, 기둥 위, 또는 보의 한쪽 끝 위.
    return y === 0
      || built.has(key(x, y - 1, PILLAR))
      || built.has(key(x, y, BEAM))
      || built.has(key(x - 1, y, BEAM));
  }
  // A pillar under one end, or beams at both ends. ¦ 한쪽 끝이 기둥 위이거나, 양쪽 끝이 모두 보.
  return built.has(key(x, y - 1, PILLAR))
    || built.has(key(x + 1, y - 1, PILLAR))
    || (built.has(key(x - 1, y, BEAM))
      && built.has(key(x + 1, y, BEAM)));
}

// The parts that could be resting on this one. ¦ 이 구조물에 기대고 있을 수 있는 구조물들.
function dependants(x, y, kind) {
  if (kind === PILLAR) {
    return [[x, y + 1, PILLAR],
      [x, y + 1, BEAM], [x - 1, y + 1, BEAM]];
  }
  return [[x, y, PILLAR], [x + 1, y, PILLAR],
    [x - 1, y, BEAM], [x + 1, y, BEAM]];
}

function solution(n, build_frame) {
  // A pillar and a beam may start at one point. ¦ 한 점에서 기둥과 보가 함께 시작할 수 있다.
  const built = new Set();
  for (const [x, y, kind, installs] of build_frame) {
    const part = key(x, y, kind);
    if (installs) {
      if (isHeld(built, x, y, kind)) built.add(part);
    } else if (built.has(part)) {
      // Take it out, and put it back if need be. ¦ 먼저 빼 보고, 무너지면 되돌린다.
      built.delete(part);
      for (const near of dependants(x, y, kind)) {
        if (!built.has(key(...near))) continue;
        if (!isHeld(built, ...near)) {
          built.add(part);
          break;
        }
      }
    }
  }
  // In order of x, then y, then kind. ¦ x, y, 종류 순으로 정렬한다.
  return [...built]
    .map((part) => part.split(",").map(Number))
    .sort((a, b) => a[0] - b[0] || a[1] - b[1] || a[2] - b[2]);
}
