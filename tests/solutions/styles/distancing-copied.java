import java.util.*;

class Solution {
    static final int SIDE = 5;
    static int[] dr = {-1, 1, 0, 0}, dc = {0, 0, -1, 1};
    char[][] map = new char[SIDE][SIDE];
    int[][] dist;

    static class Node {
        final int r, c;

        Node(int r, int c) {
            super();
            this.r = r;
            this.c = c;
        }
    }

    boolean search(Node start) {
        dist = new int[SIDE][SIDE];
        for (int[] row : dist) Arrays.fill(row, -1);
        dist[start.r][start.c] = 0;
        Queue<Node> queue = new LinkedList<>(List.of(start));
        while (!queue.isEmpty()) {
            Node now = queue.poll();
            if (dist[now.r][now.c] == 2) continue;
            for (int way = 0; way < 4; way++) {
                int r, c;
                r = now.r + dr[way];
                c = now.c + dc[way];
                if (r < 0 || c < 0 || r >= SIDE || c >= SIDE || dist[r][c] >= 0) continue;
                switch (map[r][c]) {
                    case 'P':
                        return false;
                    case 'O':
                        dist[r][c] = dist[now.r][now.c] + 1;
                        queue.add(new Node(r, c));
                }
            }
        }
        return true;
    }

    public int[] solution(String[][] places) {
        int[] answer = new int[places.length];
        for (int k = 0; k < places.length; k++) {
            for (int r = 0; r < SIDE; r++) {
                String row = places[k][r];
                for (int c = 0; c < SIDE; c++) map[r][c] = row.charAt(c);
            }
            answer[k] = 1;
            for (int at = 0; at < SIDE * SIDE; at++)
                if (map[at / SIDE][at % SIDE] == 'P' && !search(new Node(at / SIDE, at % SIDE))) answer[k] = 0;
        }
        return answer;
    }
}
