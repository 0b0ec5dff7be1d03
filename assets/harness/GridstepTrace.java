/**
 * Logs what a solution does, among its prints. The format is in assets/harness/README.md.
 * It shares a package with the student's classes, so it imports no name that could be theirs.
 */
final class GridstepTrace {
    private static final int LONGEST_TEXT = 40;
    private static final String[] LIMITS = System.getenv("GRIDSTEP_TRACE").split(" ");
    private static final int SIDE = Integer.parseInt(LIMITS[0]);
    private static final int PULSE = Integer.parseInt(LIMITS[2]);
    private static final java.util.Map<Integer, Object> targets = new java.util.HashMap<>();
    private static final java.util.Map<Integer, String> snapshots = new java.util.HashMap<>();
    private static int budget = Integer.parseInt(LIMITS[1]);
    private static long linesSinceCut;

    static void enter(int function) {
        if (budget > 0) log("E " + function, 1);
    }

    static void leave() {
        if (budget > 0) log("X", 1);
    }

    static boolean line(int line) {
        if (budget > 0) log("L " + line, 1);
        else if (PULSE > 0 && ++linesSinceCut % PULSE == 0) write("L " + line);
        return true;
    }

    static boolean variable(int slot, Object value) {
        note("V ", slot, value);
        return true;
    }

    static <T> T array(int site, int depth, T array) {
        if (budget > 0) targets.put(site, array);
        logArray("A ", site, depth);
        return array;
    }

    static void written(int site, int depth) {
        logArray("W ", site, depth);
    }

    static void returned(int line) {
        if (budget > 0) log("R " + line, 1);
    }

    // Each of these gives back its value with the very type that it came with.

    static boolean index(int site, boolean index) { note("I ", site, index); return index; }
    static char index(int site, char index) { note("I ", site, index); return index; }
    static int index(int site, int index) { note("I ", site, index); return index; }
    static long index(int site, long index) { note("I ", site, index); return index; }
    static float index(int site, float index) { note("I ", site, index); return index; }
    static double index(int site, double index) { note("I ", site, index); return index; }
    static byte index(int site, byte index) { note("I ", site, index); return index; }
    static short index(int site, short index) { note("I ", site, index); return index; }
    static <T> T index(int site, T index) { note("I ", site, index); return index; }

    static boolean written(int site, int depth, boolean result) { written(site, depth); return result; }
    static char written(int site, int depth, char result) { written(site, depth); return result; }
    static int written(int site, int depth, int result) { written(site, depth); return result; }
    static long written(int site, int depth, long result) { written(site, depth); return result; }
    static float written(int site, int depth, float result) { written(site, depth); return result; }
    static double written(int site, int depth, double result) { written(site, depth); return result; }
    static byte written(int site, int depth, byte result) { written(site, depth); return result; }
    static short written(int site, int depth, short result) { written(site, depth); return result; }
    static <T> T written(int site, int depth, T result) { written(site, depth); return result; }

    static boolean assigned(boolean result, boolean isLogged) { return result; }
    static char assigned(char result, boolean isLogged) { return result; }
    static int assigned(int result, boolean isLogged) { return result; }
    static long assigned(long result, boolean isLogged) { return result; }
    static float assigned(float result, boolean isLogged) { return result; }
    static double assigned(double result, boolean isLogged) { return result; }
    static byte assigned(byte result, boolean isLogged) { return result; }
    static short assigned(short result, boolean isLogged) { return result; }
    static <T> T assigned(T result, boolean isLogged) { return result; }

    static boolean returned(int line, boolean value) { note("R ", line, value); return value; }
    static char returned(int line, char value) { note("R ", line, value); return value; }
    static int returned(int line, int value) { note("R ", line, value); return value; }
    static long returned(int line, long value) { note("R ", line, value); return value; }
    static float returned(int line, float value) { note("R ", line, value); return value; }
    static double returned(int line, double value) { note("R ", line, value); return value; }
    static byte returned(int line, byte value) { note("R ", line, value); return value; }
    static short returned(int line, short value) { note("R ", line, value); return value; }
    static <T> T returned(int line, T value) { note("R ", line, value); return value; }

    private static void note(String letter, int number, Object value) {
        if (budget > 0) log(letter + number + " " + scalar(value, ""), 1);
    }

    private static void logArray(String letter, int site, int depth) {
        if (budget <= 0) return;
        String text = corner(targets.get(site), depth);
        log(letter + site + " " + (text.equals(snapshots.put(site, text)) ? "" : text), 1 + text.length() / 100);
    }

    private static void log(String event, int cost) {
        write(event);
        budget -= cost;
        if (budget <= 0) write("C");
        if (budget <= 0 && PULSE < 0) Runtime.getRuntime().halt(0);
    }

    private static void write(String event) {
        System.out.print("\1" + event + "\n");
        System.out.flush();
    }

    private static String scalar(Object value, String otherwise) {
        if (value instanceof Character) {
            char letter = (Character) value;
            return letter < ' ' ? String.valueOf((int) letter) : quoted(String.valueOf(letter));
        }
        if (value instanceof String) {
            String text = (String) value;
            return quoted(text.length() <= LONGEST_TEXT ? text : text.substring(0, LONGEST_TEXT) + "\u2026");
        }
        boolean isNumber = value instanceof Number && Double.isFinite(((Number) value).doubleValue());
        return isNumber || value instanceof Boolean ? value.toString() : otherwise;
    }

    /** As much of an array as could lie on the board. */
    private static String corner(Object value, int depth) {
        if (value instanceof CharSequence) {
            CharSequence text = (CharSequence) value;
            return quoted(text.subSequence(0, Math.min(text.length(), SIDE)).toString());
        }
        if (depth == 0) return scalar(value, "null");
        Object array = value instanceof java.util.List ? ((java.util.List<?>) value).toArray() : value;
        if (array == null || !array.getClass().isArray()) return "null";
        StringBuilder items = new StringBuilder();
        for (int at = 0; at < Math.min(java.lang.reflect.Array.getLength(array), SIDE); at++) {
            items.append(at > 0 ? "," : "").append(corner(java.lang.reflect.Array.get(array, at), depth - 1));
        }
        return "[" + items + "]";
    }

    private static String quoted(String text) {
        StringBuilder json = new StringBuilder("\"");
        for (char letter : text.toCharArray()) {
            boolean isPlain = letter >= ' ' && letter <= '~' && letter != '"' && letter != '\\';
            json.append(isPlain ? String.valueOf(letter) : String.format("\\u%04x", (int) letter));
        }
        return json.append('"').toString();
    }
}
