import java.util.*;

class Solution {
  static final int PILLAR = 0;
  static final int BEAM = 1;

  // A pillar and a beam may start at one point. ¦ 한 점에서 기둥과 보가 함께 시작할 수 있다.
  // Two lists with the same numbers are equal. ¦ List는 배열과 달리 값으로 비교된다.
  Set<List<Integer>> built;

  boolean isHeld(int x, int y, int kind) {
    if (kind == PILLAR) {
      // The floor, a pillar, or either end of a beam. ¦ 바닥, 기둥 위, 또는 보의 한쪽 끝 위.
      return y == 0
          || built.contains(List.of(x, y - 1, PILLAR))
          || built.contains(List.of(x, y, BEAM))
          || built.contains(List.of(x - 1, y, BEAM));
    }
    // A pillar under one end, or beams at both ends. ¦ 한쪽 끝이 기둥 위이거나, 양쪽 끝이 모두 보.
    return built.contains(List.of(x, y - 1, PILLAR))
        || built.contains(List.of(x + 1, y - 1, PILLAR))
        || (built.contains(List.of(x - 1, y, BEAM))
            && built.contains(List.of(x + 1, y, BEAM)));
  }

  // The parts that could be resting on this one. ¦ 이 구조물에 기대고 있을 수 있는 구조물들.
  int[][] dependants(int x, int y, int kind) {
    if (kind == PILLAR) {
      return new int[][] {{x, y + 1, PILLAR},
          {x, y + 1, BEAM}, {x - 1, y + 1, BEAM}};
    }
    return new int[][] {{x, y, PILLAR}, {x + 1, y, PILLAR},
        {x - 1, y, BEAM}, {x + 1, y, BEAM}};
  }

  boolean leavesAllHeld(int[][] nearby) {
    for (int[] near : nearby) {
      int x = near[0], y = near[1], kind = near[2];
      if (!built.contains(List.of(x, y, kind))) continue;
      if (!isHeld(x, y, kind)) return false;
    }
    return true;
  }

  public int[][] solution(int n, int[][] build_frame) {
    built = new HashSet<>();
    for (int[] command : build_frame) {
      int x = command[0], y = command[1], kind = command[2];
      List<Integer> part = List.of(x, y, kind);
      if (command[3] == 1) {
        if (isHeld(x, y, kind)) built.add(part);
      } else if (built.contains(part)) {
        // Take it out, and put it back if need be. ¦ 먼저 빼 보고, 무너지면 되돌린다.
        built.remove(part);
        if (!leavesAllHeld(dependants(x, y, kind))) {
          built.add(part);
        }
      }
    }
    // In order of x, then y, then kind. ¦ x, y, 종류 순으로 정렬한다.
    return built.stream()
        .map(p -> new int[] {p.get(0), p.get(1), p.get(2)})
        .sorted(Arrays::compare)
        .toArray(int[][]::new);
  }
}
