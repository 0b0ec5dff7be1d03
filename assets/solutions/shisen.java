import java.util.*;

class Solution {
  // The cells after a, up to b, with at most one turn. ¦ a 다음 칸부터 b까지. 많아야 한 번 꺾는다.
  List<int[]> route(int[] a, int[] b, boolean rowsFirst) {
    List<int[]> cells = new ArrayList<>();
    int r = a[0];
    int c = a[1];
    while (r != b[0] || c != b[1]) {
      if (c == b[1] || rowsFirst && r != b[0]) {
        r += Integer.signum(b[0] - r);
      } else {
        c += Integer.signum(b[1] - c);
      }
      cells.add(new int[] {r, c});
    }
    return cells;
  }

  // The corner must be empty too. ¦ 꺾는 칸도 비어 있어야 한다.
  boolean isOpen(char[][] grid, List<int[]> cells) {
    for (int i = 0; i < cells.size() - 1; i++) {
      int r = cells.get(i)[0];
      int c = cells.get(i)[1];
      if (grid[r][c] != '.') return false;
    }
    return true;
  }

  // There are two Ls, and either one is enough. ¦ ㄱ자 경로는 둘이고, 하나만 열려 있으면 된다.
  boolean canJoin(char[][] grid, int[] a, int[] b) {
    return isOpen(grid, route(a, b, true))
        || isOpen(grid, route(a, b, false));
  }

  public String solution(int m, int n, String[] board) {
    char[][] grid = new char[m][];
    // A TreeMap keeps the letters in order. ¦ TreeMap은 글자를 알파벳순으로 둔다.
    Map<Character, List<int[]>> tiles = new TreeMap<>();
    for (int r = 0; r < m; r++) {
      grid[r] = board[r].toCharArray();
    }
    for (int r = 0; r < m; r++) {
      for (int c = 0; c < n; c++) {
        char letter = grid[r][c];
        if (!Character.isLetter(letter)) continue;
        tiles.putIfAbsent(letter, new ArrayList<>());
        tiles.get(letter).add(new int[] {r, c});
      }
    }

    String answer = "";
    while (!tiles.isEmpty()) {
      char found = '.';
      // After each match, start again from A. ¦ 한 쌍을 지울 때마다 A부터 다시 본다.
      for (char letter : tiles.keySet()) {
        int[] a = tiles.get(letter).get(0);
        int[] b = tiles.get(letter).get(1);
        if (canJoin(grid, a, b)) {
          found = letter;
          break;
        }
      }
      if (found == '.') return "IMPOSSIBLE";
      // A match only opens cells, so it is never undone. ¦ 지우면 길이 열리기만 하므로 되돌릴 일이 없다.
      for (int[] cell : tiles.remove(found)) {
        grid[cell[0]][cell[1]] = '.';
      }
      answer += found;
    }
    return answer;
  }
}
