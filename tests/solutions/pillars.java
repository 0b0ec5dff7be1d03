import java.util.*;

// The solution is in an inner class.
public class Main {
    class Builder {
        boolean[][][] stands;

        boolean has(int x, int y, int kind) {
            return x >= 0 && y >= 0 && stands[x][y][kind];
        }

        boolean isHeld(int x, int y, int kind) {
            if (kind == 0) return y == 0 || has(x, y - 1, 0) || has(x, y, 1) || has(x - 1, y, 1);
            return has(x, y - 1, 0) || has(x + 1, y - 1, 0) || has(x - 1, y, 1) && has(x + 1, y, 1);
        }

        List<int[]> parts(int n) {
            List<int[]> parts = new ArrayList<>();
            for (int x = 0; x <= n; x++) {
                for (int y = 0; y <= n; y++) {
                    for (int kind = 0; kind < 2; kind++) if (has(x, y, kind)) parts.add(new int[] {x, y, kind});
                }
            }
            return parts;
        }

        public int[][] solution(int n, int[][] build_frame) {
            stands = new boolean[n + 1][n + 1][2];
            for (int[] c : build_frame) {
                stands[c[0]][c[1]][c[2]] = c[3] == 1;
                if (!parts(n).stream().allMatch(p -> isHeld(p[0], p[1], p[2]))) stands[c[0]][c[1]][c[2]] = c[3] == 0;
            }
            return parts(n).toArray(new int[0][]);
        }
    }
}
