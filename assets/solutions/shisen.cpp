#include <map>
#include <string>
#include <vector>
using namespace std;

using Cell = pair<int, int>;

// The cells after a, up to b, with at most one turn. ¦ a 다음 칸부터 b까지. 많아야 한 번 꺾는다.
vector<Cell> route(Cell a, Cell b, bool rowsFirst) {
  vector<Cell> cells;
  auto [r, c] = a;
  auto [lastR, lastC] = b;
  while (r != lastR || c != lastC) {
    if (c == lastC || (rowsFirst && r != lastR)) {
      r += r < lastR ? 1 : -1;
    } else {
      c += c < lastC ? 1 : -1;
    }
    cells.push_back({r, c});
  }
  return cells;
}

// There are two Ls, and either one is enough. ¦ ㄱ자 경로는 둘이고, 하나만 열려 있으면 된다.
bool canJoin(vector<string>& board, Cell a, Cell b) {
  for (bool rowsFirst : {true, false}) {
    vector<Cell> cells = route(a, b, rowsFirst);
    // The corner must be empty too. ¦ 꺾는 칸도 비어 있어야 한다.
    for (auto [r, c] : cells) {
      if (Cell(r, c) == b) return true;
      if (board[r][c] != '.') break;
    }
  }
  return false;
}

string solution(int m, int n, vector<string> board) {
  // A map keeps the letters in order. ¦ map은 글자를 알파벳순으로 둔다.
  map<char, vector<Cell>> tiles;
  for (int r = 0; r < m; r++) {
    for (int c = 0; c < n; c++) {
      char letter = board[r][c];
      if (letter == '.' || letter == '*') continue;
      tiles[letter].push_back({r, c});
    }
  }

  string answer;
  while (!tiles.empty()) {
    char found = '.';
    // After each match, start again from A. ¦ 한 쌍을 지울 때마다 A부터 다시 본다.
    for (auto [letter, ends] : tiles) {
      if (canJoin(board, ends[0], ends[1])) {
        found = letter;
        break;
      }
    }
    if (found == '.') return "IMPOSSIBLE";
    // A match only opens cells, so it is never undone. ¦ 지우면 길이 열리기만 하므로 되돌릴 일이 없다.
    for (auto [r, c] : tiles[found]) {
      board[r][c] = '.';
    }
    tiles.erase(found);
    answer += found;
  }
  return answer;
}
