package puzzles;

import java.util.*;
import java.util.stream.*;

public class Solution {
    StringBuilder[] rows;
    Map<Character, List<int[]>> tiles = new TreeMap<>();

    boolean isClear(char letter, int[] from, int[] to) {
        return IntStream.rangeClosed(Math.min(from[0], to[0]), Math.max(from[0], to[0])).allMatch(r -> {
            for (int c = Math.min(from[1], to[1]); c <= Math.max(from[1], to[1]); c++)
                if (rows[r].charAt(c) != '.' && rows[r].charAt(c) != letter) return false;
            return true;
        });
    }

    boolean joins(char letter) {
        int[] a = tiles.get(letter).get(0), b = tiles.get(letter).get(1);
        return Stream.of(new int[] {a[0], b[1]}, new int[] {b[0], a[1]}).anyMatch(corner -> isClear(letter, a, corner) && isClear(letter, corner, b));
    }

    public String solution(int m, int n, String[] board) {
        rows = Arrays.stream(board).map(StringBuilder::new).toArray(StringBuilder[]::new);
        for (int r = 0; r < m; r++)
            for (int c = 0; c < n; c++)
                if (rows[r].charAt(c) >= 'A') tiles.computeIfAbsent(rows[r].charAt(c), key -> new ArrayList<>()).add(new int[] {r, c});
        String order = "";
        while (true) {
            Optional<Character> next = tiles.keySet().stream().filter(this::joins).findFirst();
            if (!next.isPresent()) return tiles.isEmpty() ? order : "IMPOSSIBLE";
            for (int[] tile : tiles.remove(next.get())) rows[tile[0]].setCharAt(tile[1], '.');
            order += next.get();
        }
    }
}
