package kakao.intern;

import java.util.*;

// A public class with a Korean name, a static solution, and a static field that is never reset.
public class 거리두기 {
    static List<Integer> 답 = new ArrayList<>();

    public static void main(String[] args) {
        System.out.println(Arrays.toString(solution(new String[0][])));
    }

    static int near(String[] room, int r, int c) {
        int count = 0;
        for (int[] way : new int[][] {{0, 1}, {1, 0}, {0, -1}, {-1, 0}}) {
            int row = r + way[0], col = c + way[1];
            if (row >= 0 && row < 5 && col >= 0 && col < 5 && room[row].charAt(col) == 'P') count++;
        }
        return count;
    }

    public static int[] solution(String[][] places) {
        for (String[] room : places) {
            int keeps = 1;
            for (int i = 0; i < 25; i++) {
                char seat = room[i / 5].charAt(i % 5);
                if (seat != 'X' && near(room, i / 5, i % 5) > (seat == 'P' ? 0 : 1)) keeps = 0;
            }
            System.out.print("판정 " + keeps);
            답.add(keeps);
        }
        return 답.stream().mapToInt(verdict -> verdict).toArray();
    }
}
