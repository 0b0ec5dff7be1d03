#include <queue>
#include <set>
#include <string>
#include <tuple>
#include <vector>
using namespace std;

const int DR[] = {-1, 0, 0, 1};
const int DC[] = {0, -1, 1, 0};

// Can anybody be reached in two moves or fewer? ¦ 두 칸 안에 다른 응시자에게 닿는가?
bool meetsSomebody(vector<string>& room, int r0, int c0) {
  int rows = room.size();
  int cols = room[0].size();
  // Each person's search starts afresh. ¦ 응시자마다 탐색을 새로 시작한다.
  set<pair<int, int>> seen = {{r0, c0}};
  queue<tuple<int, int, int>> todo;
  todo.push({r0, c0, 0});
  while (!todo.empty()) {
    auto [r, c, moves] = todo.front();
    todo.pop();
    for (int d = 0; d < 4; d++) {
      int nr = r + DR[d];
      int nc = c + DC[d];
      if (nr < 0 || nr >= rows) continue;
      if (nc < 0 || nc >= cols) continue;
      if (seen.count({nr, nc})) continue;
      seen.insert({nr, nc});
      if (room[nr][nc] == 'P') return true;
      // Only an empty table leads further. ¦ 빈 테이블만 지나갈 수 있다.
      if (room[nr][nc] == 'O' && moves == 0) {
        todo.push({nr, nc, 1});
      }
    }
  }
  return false;
}

bool isSafe(vector<string>& room) {
  int rows = room.size();
  int cols = room[0].size();
  for (int r = 0; r < rows; r++) {
    for (int c = 0; c < cols; c++) {
      if (room[r][c] != 'P') continue;
      // One pair is enough to fail a room. ¦ 한 쌍만 어겨도 그 대기실은 0이다.
      if (meetsSomebody(room, r, c)) return false;
    }
  }
  return true;
}

vector<int> solution(vector<vector<string>> places) {
  vector<int> answer;
  for (auto& room : places) {
    answer.push_back(isSafe(room) ? 1 : 0);
  }
  return answer;
}
