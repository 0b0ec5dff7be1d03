import java.util.*;

class Solution {
    static StringBuilder order = new StringBuilder();
    char[][] grid;

    boolean isClear(char letter, int[] a, int[] b, int row, int col) {
        for (int c = Math.min(a[1], b[1]); c <= Math.max(a[1], b[1]); c++) {
            if (grid[row][c] != '.' && grid[row][c] != letter) return false;
        }
        for (int r = a[0]; r <= b[0]; r++) {
            if (grid[r][col] != '.' && grid[r][col] != letter) return false;
        }
        return true;
    }

    public String solution(int m, int n, String[] board) {
        order.setLength(0);
        grid = new char[m][];
        TreeMap<Character, List<int[]>> tiles = new TreeMap<>();
        for (int r = 0; r < m; r++) {
            grid[r] = board[r].toCharArray();
            for (int c = 0; c < n; c++) {
                if (Character.isLetter(grid[r][c])) tiles.computeIfAbsent(grid[r][c], key -> new ArrayList<>()).add(new int[] {r, c});
            }
        }
        rounds:
        while (!tiles.isEmpty()) {
            for (char letter : tiles.keySet()) {
                int[] a = tiles.get(letter).get(0), b = tiles.get(letter).get(1);
                if (isClear(letter, a, b, a[0], b[1]) || isClear(letter, a, b, b[0], a[1])) {
                    grid[a[0]][a[1]] = grid[b[0]][b[1]] = '.';
                    tiles.remove(letter);
                    order.append(letter);
                    continue rounds;
                }
            }
            return "IMPOSSIBLE";
        }
        return order.toString();
    }
}
