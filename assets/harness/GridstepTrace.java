/**
 * Logs what a solution does, among its prints. The format is in assets/harness/README.md.
 * It shares a package with the student's classes, so it imports no name that could be theirs.
 */
final class GridstepTrace {
    private static final String ENTRY_START = "\037\1\036";
    private static final int MOST_VALUES = 600;
    private static final int MOST_OPERAND_VALUES = 12;
    private static final String[] LIMITS = System.getenv("GRIDSTEP_TRACE").split(" ");
    private static final int SIDE = Integer.parseInt(LIMITS[0]);
    private static final int PULSE = Integer.parseInt(LIMITS[2]);
    private static final String UNTRACED_CALLS = LIMITS[3];
    private static final java.io.PrintStream LOG = (java.io.PrintStream) System.getProperties().get("gridstep.log");

    /** A collection that some variable holds. */
    private static final class GridstepWatched {
        int number, holders;
        Object value;
        String text;
    }

    private static final class GridstepCall {
        final java.util.Map<Integer, GridstepWatched> held = new java.util.HashMap<>();
        int owner;
        GridstepCall caller;
    }

    private static final java.util.Map<Integer, Object> targets = new java.util.HashMap<>();
    private static final java.util.Map<Integer, String> snapshots = new java.util.HashMap<>();
    private static final java.util.Map<Object, GridstepWatched> watched = new java.util.IdentityHashMap<>();
    /** The same collections, the oldest first, which keeps the log alike from run to run. */
    private static final java.util.Set<GridstepWatched> watchedInOrder = new java.util.LinkedHashSet<>();
    private static final GridstepCall GLOBALS = new GridstepCall();
    private static GridstepCall call = GLOBALS;
    private static boolean isWaiting = LIMITS[5].equals("0");
    private static int budget = isWaiting ? 0 : Integer.parseInt(LIMITS[1]);
    private static int watchedCount;
    private static long linesSinceCut;

    static void enter(int function) {
        if (isWaiting && UNTRACED_CALLS.equals(System.getProperty("gridstep.call"))) {
            isWaiting = false;
            if (!UNTRACED_CALLS.equals("0")) write("S");
            budget = Integer.parseInt(LIMITS[1]);
        }
        if (budget <= 0) return;
        GridstepCall callee = new GridstepCall();
        callee.owner = function;
        callee.caller = call;
        call = callee;
        log("E " + function, 1);
    }

    static void leave() {
        if (budget <= 0 || call == GLOBALS) return;
        for (GridstepWatched collection : call.held.values()) release(collection);
        call = call.caller;
        log("X", 1);
    }

    static boolean line(int line) {
        if (budget > 0) log("L " + line, 1);
        else if (!isWaiting && PULSE > 0 && ++linesSinceCut % PULSE == 0) write("L " + line);
        return true;
    }

    static boolean variable(int slot, Object value) {
        note("V ", slot, value);
        return true;
    }

    static boolean variable(int slot, Object value, int owner) {
        return variable(slot, value) && hold(slot, value, owner);
    }

    static boolean hold(int slot, Object value, int owner) {
        if (budget <= 0) return true;
        GridstepCall holder = owner < 0 ? GLOBALS : call;
        while (holder != GLOBALS && holder.owner != owner) holder = holder.caller;
        GridstepWatched before = holder.held.get(slot);
        if (before != null && before.value == value) return true;
        if (before != null) release(holder.held.remove(slot));
        if (!GridstepValues.isCollection(value)) {
            if (before != null) log("H " + slot, 1);
            return true;
        }
        GridstepWatched collection = watched.containsKey(value) ? watched.get(value) : watch(value);
        collection.holders++;
        holder.held.put(slot, collection);
        log("H " + slot + " " + collection.number, 1);
        return true;
    }

    static boolean changed(int line) {
        if (budget <= 0) return true;
        boolean isFirst = true;
        int length = 0;
        for (GridstepWatched collection : watchedInOrder) {
            String text = GridstepValues.described(collection.value, MOST_VALUES);
            length += text.length();
            if (text.equals(collection.text)) continue;
            if (isFirst) log("M " + line, 1);
            isFirst = false;
            logContents(collection, text);
        }
        spend(length / 200);
        return true;
    }

    static boolean test(int number, boolean result) {
        note("K ", number, result);
        return result;
    }

    static <T> T row(int site, Object array, T row) {
        if (budget > 0) log("J " + site + " " + corner(row, GridstepValues.isCollection(row) ? 1 : 0), 1);
        return row;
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

    static boolean operand(int number, boolean value) { logOperand(number, value); return value; }
    static char operand(int number, char value) { logOperand(number, value); return value; }
    static int operand(int number, int value) { logOperand(number, value); return value; }
    static long operand(int number, long value) { logOperand(number, value); return value; }
    static float operand(int number, float value) { logOperand(number, value); return value; }
    static double operand(int number, double value) { logOperand(number, value); return value; }
    static byte operand(int number, byte value) { logOperand(number, value); return value; }
    static short operand(int number, short value) { logOperand(number, value); return value; }
    static <T> T operand(int number, T value) { logOperand(number, value); return value; }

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
        if (budget > 0) log(letter + number + " " + GridstepValues.scalar(value, ""), 1);
    }

    private static void logArray(String letter, int site, int depth) {
        if (budget <= 0) return;
        String text = corner(targets.get(site), depth);
        log(letter + site + " " + (text.equals(snapshots.put(site, text)) ? "" : text), 1 + text.length() / 100);
    }

    private static void logOperand(int number, Object value) {
        if (budget > 0) log("U " + number + " " + GridstepValues.described(value, MOST_OPERAND_VALUES), 1);
    }

    private static GridstepWatched watch(Object value) {
        GridstepWatched collection = new GridstepWatched();
        collection.number = watchedCount++;
        collection.value = value;
        watched.put(value, collection);
        watchedInOrder.add(collection);
        logContents(collection, GridstepValues.described(value, MOST_VALUES));
        return collection;
    }

    private static void release(GridstepWatched collection) {
        if (--collection.holders == 0) watchedInOrder.remove(watched.remove(collection.value));
    }

    private static void logContents(GridstepWatched collection, String text) {
        collection.text = text;
        log("O " + collection.number + " " + text, 1 + text.length() / 200);
    }

    private static void log(String entry, int cost) {
        if (budget > 0) write(entry);
        spend(cost);
    }

    private static void spend(int cost) {
        if (budget <= 0) return;
        budget -= cost;
        if (budget > 0) return;
        write("C");
        LOG.flush();
        if (PULSE < 0) Runtime.getRuntime().halt(0);
    }

    private static void write(String entry) {
        byte[] bytes = (ENTRY_START + entry + "\n").getBytes(java.nio.charset.StandardCharsets.UTF_8);
        LOG.write(bytes, 0, bytes.length);
        // A program that hangs is killed, and must have nothing unsent by then.
        if (PULSE > 0) LOG.flush();
    }

    /** As much of an array as could lie on the board. */
    private static String corner(Object value, int depth) {
        if (value instanceof CharSequence) {
            CharSequence text = (CharSequence) value;
            return GridstepValues.quoted(text.subSequence(0, Math.min(text.length(), SIDE)).toString());
        }
        if (depth == 0) return GridstepValues.scalar(value, "null");
        Object array = value instanceof java.util.List ? ((java.util.List<?>) value).toArray() : value;
        if (array == null || !array.getClass().isArray()) return "null";
        StringBuilder items = new StringBuilder();
        for (int at = 0; at < Math.min(java.lang.reflect.Array.getLength(array), SIDE); at++) {
            items.append(at > 0 ? "," : "").append(corner(java.lang.reflect.Array.get(array, at), depth - 1));
        }
        return "[" + items + "]";
    }
}
