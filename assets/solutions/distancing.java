import java.util.*;

class Solution {
  static final int[] DR = {-1, 0, 0, 1};
  static final int[] DC = {0, -1, 1, 0};

  // Can anybody be reached in two moves or fewer? ¦ 두 칸 안에 다른 응시자에게 닿는가?
  boolean meetsSomebody(String[] room, int r, int c) {
    int rows = room.length;
    int cols = room[0].length();
    // Each person's search starts afresh. ¦ 응시자마다 탐색을 새로 시작한다.
    boolean[][] seen = new boolean[rows][cols];
    Queue<int[]> queue = new ArrayDeque<>();
    seen[r][c] = true;
    queue.add(new int[] {r, c, 0});
    while (!queue.isEmpty()) {
      int[] now = queue.poll();
      int moves = now[2];
      for (int d = 0; d < 4; d++) {
        int nr = now[0] + DR[d];
        int nc = now[1] + DC[d];
        if (nr < 0 || nr >= rows) continue;
        if (nc < 0 || nc >= cols) continue;
        if (seen[nr][nc]) continue;
        seen[nr][nc] = true;
        char seat = room[nr].charAt(nc);
        if (seat == 'P') return true;
        // Only an empty table leads further. ¦ 빈 테이블만 지나갈 수 있다.
        if (seat == 'O' && moves == 0) {
          queue.add(new int[] {nr, nc, 1});
        }
      }
    }
    return false;
  }

  boolean isSafe(String[] room) {
    for (int r = 0; r < room.length; r++) {
      for (int c = 0; c < room[0].length(); c++) {
        if (room[r].charAt(c) != 'P') continue;
        // One pair is enough to fail a room. ¦ 한 쌍만 어겨도 그 대기실은 0이다.
        if (meetsSomebody(room, r, c)) return false;
      }
    }
    return true;
  }

  public int[] solution(String[][] places) {
    int[] answer = new int[places.length];
    for (int i = 0; i < places.length; i++) {
      answer[i] = isSafe(places[i]) ? 1 : 0;
    }
    return answer;
  }
}
