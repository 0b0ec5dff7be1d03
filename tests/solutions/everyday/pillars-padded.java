// Misses the beam on the left when a pillar is removed.
import java.util.*;

class Solution {
    boolean[][] pillar, beam;

    boolean pillarOk(int x, int y) {
        return y == 1 || pillar[x][y - 1] || beam[x][y] || beam[x - 1][y];
    }

    boolean beamOk(int x, int y) {
        return pillar[x][y - 1] || pillar[x + 1][y - 1] || (beam[x - 1][y] && beam[x + 1][y]);
    }

    public int[][] solution(int n, int[][] build_frame) {
        pillar = new boolean[n + 3][n + 3];
        beam = new boolean[n + 3][n + 3];
        for (int[] frame : build_frame) {
            int x = frame[0] + 1, y = frame[1] + 1;
            if (frame[3] == 1) {
                if (frame[2] == 0 && pillarOk(x, y)) pillar[x][y] = true;
                if (frame[2] == 1 && beamOk(x, y)) beam[x][y] = true;
            } else if (frame[2] == 0) {
                pillar[x][y] = false;
                if (pillar[x][y + 1] && !pillarOk(x, y + 1)) pillar[x][y] = true;
                else if (beam[x][y + 1] && !beamOk(x, y + 1)) pillar[x][y] = true;
            } else {
                beam[x][y] = false;
                if (pillar[x][y] && !pillarOk(x, y) || pillar[x + 1][y] && !pillarOk(x + 1, y)
                        || beam[x - 1][y] && !beamOk(x - 1, y) || beam[x + 1][y] && !beamOk(x + 1, y)) {
                    beam[x][y] = true;
                }
            }
        }
        List<int[]> list = new ArrayList<>();
        for (int i = 1; i <= n + 1; i++) {
            for (int j = 1; j <= n + 1; j++) {
                if (pillar[i][j]) list.add(new int[] {i - 1, j - 1, 0});
                if (beam[i][j]) list.add(new int[] {i - 1, j - 1, 1});
            }
        }
        return list.toArray(new int[0][]);
    }
}
