// Right, and full of things that logging could disturb.
import java.util.*;
import java.util.function.*;
import java.util.stream.*;
class Solution {
    enum Dir { U(-1,0), D(1,0), L(0,-1), R(0,1); final int r, c; Dir(int r, int c) { this.r = r; this.c = c; } }
    record Pt(int r, int c) { Pt { if (r < -9) throw new Error(); } Pt go(Dir d) { return new Pt(r + d.r, c + d.c); } }
    static int touched; static final boolean DEBUG = false;
    static class Trap implements Comparable<Trap> { int v; public String toString() { touched++; return ""; } public int hashCode() { touched++; return 1; } public int compareTo(Trap o) { return v < o.v ? -1 : v > o.v ? 1 : 0; } }
    static <T extends Comparable<T>> boolean less(T a, T b) { return a.compareTo(b) < 0; }
    int forever() { while (true) { if (touched >= 0) return 0; } }
    public int[] solution(String[][] places) {
        return Arrays.stream(places).mapToInt(room -> {
            Trap trap = new Trap(); Object o = room; int z;
            if (o instanceof String[] arr && arr.length > 0 && (z = arr.length) > 0) { z++; } else { z = 0; }
            if (!(o instanceof String[] rows)) return 5;
            Boolean boxed = Boolean.TRUE; if (boxed) z++;
            Iterator<String> it = Arrays.asList(rows).iterator();
            LinkedHashMap<Integer,Integer> lru = new LinkedHashMap<>(4, .75f, true); lru.put(1, 1);
            Deque<Pt> dq = new ArrayDeque<>(); var dist = new HashMap<Pt, Integer>();
            PriorityQueue<int[]> pq = new PriorityQueue<>((a, b) -> a[0] != b[0] ? a[0] - b[0] : a[1] - b[1]);
            StringBuilder sb = new StringBuilder();
            Predicate<Pt> in = p -> p.r() >= 0 && p.r() < 5 && p.c() >= 0 && p.c() < 5;
            int r = -1;
            while (it.hasNext()) { r++; int c = -1;
                for (char ch : it.next().toCharArray()) { c++;
                    if (ch != 'P') continue;
                    dist.clear(); dq.add(new Pt(r, c)); dist.put(dq.peek(), 0); pq.add(new int[]{r, c}); sb.append(ch);
                    for (Pt p; (p = dq.poll()) != null; ) for (Dir d : Dir.values()) {
                        Pt n = p.go(d);
                        if (!in.test(n) || dist.containsKey(n)) continue;
                        int kind = switch (rows[n.r()].charAt(n.c())) { case 'P' -> 0; case 'O' -> { yield dist.get(p) < 1 ? 1 : 2; } default -> 2; };
                        if (kind == 0) return 0; else if (kind == 1) { dist.put(n, 1); dq.add(n); }
                    }
                }
            }
            return touched + forever() > 0 ? 9 : 1;
        }).toArray();
    }
}
