#include <set>
#include <vector>
using namespace std;

const int PILLAR = 0;
const int BEAM = 1;

// A pillar and a beam may start at one point. ¦ 한 점에서 기둥과 보가 함께 시작할 수 있다.
using Part = vector<int>;

bool isHeld(set<Part>& built, Part part) {
  int x = part[0], y = part[1], kind = part[2];
  if (kind == PILLAR) {
    // The floor, a pillar, or either end of a beam. ¦ 바닥, 기둥 위, 또는 보의 한쪽 끝 위.
    return y == 0
        || built.count({x, y - 1, PILLAR})
        || built.count({x, y, BEAM})
        || built.count({x - 1, y, BEAM});
  }
  // A pillar under one end, or beams at both ends. ¦ 한쪽 끝이 기둥 위이거나, 양쪽 끝이 모두 보.
  return built.count({x, y - 1, PILLAR})
      || built.count({x + 1, y - 1, PILLAR})
      || (built.count({x - 1, y, BEAM})
          && built.count({x + 1, y, BEAM}));
}

// The parts that could be resting on this one. ¦ 이 구조물에 기대고 있을 수 있는 구조물들.
vector<Part> dependants(Part part) {
  int x = part[0], y = part[1], kind = part[2];
  if (kind == PILLAR) {
    return {{x, y + 1, PILLAR},
            {x, y + 1, BEAM}, {x - 1, y + 1, BEAM}};
  }
  return {{x, y, PILLAR}, {x + 1, y, PILLAR},
          {x - 1, y, BEAM}, {x + 1, y, BEAM}};
}

vector<Part> solution(int n, vector<vector<int>> build_frame) {
  set<Part> built;
  for (auto& command : build_frame) {
    Part part = {command[0], command[1], command[2]};
    if (command[3] == 1) {
      if (isHeld(built, part)) built.insert(part);
    } else if (built.count(part)) {
      // Take it out, and put it back if need be. ¦ 먼저 빼 보고, 무너지면 되돌린다.
      built.erase(part);
      for (Part other : dependants(part)) {
        if (built.count(other) && !isHeld(built, other)) {
          built.insert(part);
          break;
        }
      }
    }
  }
  // A set is already in order of x, y and kind. ¦ set은 이미 x, y, 종류 순으로 정렬되어 있다.
  return vector<Part>(built.begin(), built.end());
}
