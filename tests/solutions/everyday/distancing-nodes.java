// Lets the last person's verdict overwrite the room's.
import java.util.*;

class Solution {
    static int[] dx = {1, -1, 0, 0};
    static int[] dy = {0, 0, 1, -1};

    static class Node {
        int x, y, depth;

        Node(int x, int y, int depth) {
            this.x = x;
            this.y = y;
            this.depth = depth;
        }
    }

    public int[] solution(String[][] places) {
        int[] answer = new int[places.length];
        for (int t = 0; t < places.length; t++) {
            char[][] map = new char[5][];
            for (int i = 0; i < 5; i++) map[i] = places[t][i].toCharArray();
            boolean ok = true;
            for (int i = 0; i < 5; i++) {
                for (int j = 0; j < 5; j++) {
                    if (map[i][j] == 'P') ok = bfs(map, i, j);
                }
            }
            answer[t] = ok ? 1 : 0;
        }
        return answer;
    }

    static boolean bfs(char[][] map, int x, int y) {
        Queue<Node> q = new LinkedList<>();
        boolean[][] visited = new boolean[5][5];
        q.offer(new Node(x, y, 0));
        visited[x][y] = true;
        while (!q.isEmpty()) {
            Node cur = q.poll();
            for (int d = 0; d < 4; d++) {
                int nx = cur.x + dx[d];
                int ny = cur.y + dy[d];
                if (nx < 0 || ny < 0 || nx >= 5 || ny >= 5 || visited[nx][ny]) continue;
                visited[nx][ny] = true;
                if (map[nx][ny] == 'P') return false;
                if (map[nx][ny] == 'O' && cur.depth < 1) q.offer(new Node(nx, ny, cur.depth + 1));
            }
        }
        return true;
    }
}
