import java.io.*;
import java.lang.reflect.*;
import java.nio.file.*;
import java.util.*;

/** Calls a student's `solution` for gridstep. The protocol is in assets/harness/README.md. */
public final class GridstepHarness implements Runnable {
    private static final String SOURCE = "Solution.java";
    private static final long STACK_BYTES = 64L << 20;

    private static final List<List<Class<?>>> JUDGES_PARAMETERS = Arrays.asList(
        Arrays.<Class<?>>asList(String[][].class),
        Arrays.<Class<?>>asList(int.class, int[][].class),
        Arrays.<Class<?>>asList(int.class, int.class, String[].class));

    private static final class ReadsInput extends Error {}

    /** Serves as both of the solution's output streams, and as the log. Closing it only flushes it. */
    private static final class Prints extends PrintStream {
        Prints() throws UnsupportedEncodingException {
            super(new BufferedOutputStream(new FileOutputStream(FileDescriptor.err)), false, "UTF-8");
        }

        @Override
        public void close() {
            flush();
        }
    }

    /** A new loader gives the student's classes new static fields. */
    private final class StudentLoader extends ClassLoader {
        @Override
        protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            byte[] code = classes.get(name);
            if (code == null) return super.loadClass(name, resolve);
            Class<?> loaded = findLoadedClass(name);
            return loaded != null ? loaded : defineClass(name, code, 0, code.length);
        }
    }

    /** Replies with the lines that its maker's thread is still found in after a while. */
    private final class HangWatcher extends Thread {
        private final Thread watched = Thread.currentThread();

        @Override
        public void run() {
            Set<Integer> lines = new TreeSet<>();
            try {
                sleep(300);
                for (int sample = 0; sample < 100; sample++) {
                    List<Integer> stack = ownLines(watched.getStackTrace());
                    if (!stack.isEmpty()) lines.add(stack.get(0));
                    sleep(1);
                }
            } catch (InterruptedException interrupted) {
                interrupt();
            }
            reply("hang", json(lines));
        }
    }

    private final Map<String, byte[]> classes = new TreeMap<>();
    private final BufferedReader requests = new BufferedReader(new InputStreamReader(System.in));
    private final PrintStream replies = System.out;
    private final PrintStream prints = new Prints();
    private final String marker;

    private GridstepHarness(String marker) throws IOException {
        this.marker = marker;
    }

    public static void main(String[] arguments) throws IOException {
        new Thread(null, new GridstepHarness(arguments[0]), "solution", STACK_BYTES).start();
    }

    @Override
    public void run() {
        System.setIn(new InputStream() {
            @Override
            public int read() {
                throw new ReadsInput();
            }
        });
        System.setOut(prints);
        System.setErr(prints);
        // The probes are loaded apart from this class, and find the log here.
        System.getProperties().put("gridstep.log", prints);
        Runtime.getRuntime().addShutdownHook(new Thread() {
            @Override
            public void run() {
                prints.flush();
            }
        });
        try {
            readClasses(new File("student"), "");
            serve();
        } catch (IOException | ReflectiveOperationException error) {
            reply("unusable", json(error.toString()));
        }
        Runtime.getRuntime().halt(0);
    }

    private void readClasses(File folder, String prefix) throws IOException {
        for (File file : folder.listFiles()) {
            if (file.isDirectory()) readClasses(file, prefix + file.getName() + ".");
            else classes.put(prefix + file.getName().replace(".class", ""), Files.readAllBytes(file.toPath()));
        }
    }

    private void serve() throws IOException, ReflectiveOperationException {
        ClassLoader loader = new StudentLoader();
        boolean keepsState = keepsState(loader);
        try {
            initialize(loader);
        } catch (Throwable thrown) {
            reply("unloadable", described(thrown));
            return;
        }
        reply("ready", "null");
        Method solution = null;
        int callCount = 0;
        for (String request; (request = requests.readLine()) != null; ) {
            System.setProperty("gridstep.call", String.valueOf(callCount++));
            StringTokenizer words = new StringTokenizer(request.substring(1));
            int arity = Integer.parseInt(words.nextToken());
            try {
                if (solution == null) {
                    solution = findSolution(loader, arity);
                } else if (request.charAt(0) != 'K' && keepsState) {
                    Class<?> owner = new StudentLoader().loadClass(solution.getDeclaringClass().getName());
                    solution = owner.getDeclaredMethod("solution", solution.getParameterTypes());
                }
                solution.setAccessible(true);
                Object[] arguments = new Object[arity];
                for (int i = 0; i < arity; i++) arguments[i] = read(solution.getParameterTypes()[i], words);
                if (request.charAt(0) == 'H') new HangWatcher().start();
                boolean isStatic = Modifier.isStatic(solution.getModifiers());
                reply("answer", json(solution.invoke(isStatic ? null : create(solution.getDeclaringClass()), arguments)));
            } catch (Throwable thrown) {
                replyWithCrash(thrown);
            }
        }
    }

    /** Runs the static initializers of each class that has a `solution`. */
    private void initialize(ClassLoader loader) throws ClassNotFoundException {
        for (String name : classes.keySet()) {
            for (Method method : loader.loadClass(name).getDeclaredMethods()) {
                if (method.getName().equals("solution")) Class.forName(name, true, loader);
            }
        }
    }

    /** Without static state, one loader serves every call, and the compiled code stays warm. */
    private boolean keepsState(ClassLoader loader) throws ClassNotFoundException {
        for (String name : classes.keySet()) {
            for (Field field : loader.loadClass(name).getDeclaredFields()) {
                boolean isPlain = field.getType().isPrimitive() || field.getType() == String.class;
                boolean isConstant = isPlain && Modifier.isFinal(field.getModifiers());
                if (Modifier.isStatic(field.getModifiers()) && !isConstant) return true;
            }
        }
        return false;
    }

    private Method findSolution(ClassLoader loader, int arity) throws ReflectiveOperationException {
        Method found = null;
        for (String name : classes.keySet()) {
            for (Method method : loader.loadClass(name).getDeclaredMethods()) {
                boolean fits = method.getName().equals("solution") && method.getParameterCount() == arity;
                boolean isBetter = found == null || likeness(method) > likeness(found);
                if (fits && isBetter && !Modifier.isAbstract(method.getModifiers())) found = method;
            }
        }
        if (found == null) throw new NoSuchMethodException("solution");
        return found;
    }

    /** How like the judge's signature an overload is. Its types count for most. */
    private static int likeness(Method method) {
        return (JUDGES_PARAMETERS.contains(Arrays.asList(method.getParameterTypes())) ? 4 : 0)
            + (method.getDeclaringClass().getName().endsWith("Solution") ? 2 : 0)
            + (Modifier.isPublic(method.getModifiers()) ? 1 : 0);
    }

    private static Object create(Class<?> type) throws ReflectiveOperationException {
        Class<?> outer = Modifier.isStatic(type.getModifiers()) ? null : type.getDeclaringClass();
        Constructor<?> constructor = outer == null ? type.getDeclaredConstructor() : type.getDeclaredConstructor(outer);
        constructor.setAccessible(true);
        return outer == null ? constructor.newInstance() : constructor.newInstance(create(outer));
    }

    private static Object read(Class<?> type, StringTokenizer words) {
        String word = words.nextToken();
        if (type == String.class) return word;
        int number = Integer.parseInt(word);
        if (!type.isArray()) return number;
        Object array = Array.newInstance(type.getComponentType(), number);
        for (int i = 0; i < number; i++) Array.set(array, i, read(type.getComponentType(), words));
        return array;
    }

    private static String json(Object value) {
        if (value == null || value instanceof Number || value instanceof Boolean) return String.valueOf(value);
        if (value instanceof Collection) return json(((Collection<?>) value).toArray());
        StringBuilder text = new StringBuilder();
        if (value.getClass().isArray()) {
            for (int i = 0; i < Array.getLength(value); i++) text.append(i > 0 ? "," : "").append(json(Array.get(value, i)));
            return "[" + text + "]";
        }
        for (char c : value.toString().toCharArray()) {
            boolean isPlain = c >= ' ' && c <= '~' && c != '"' && c != '\\';
            text.append(isPlain ? String.valueOf(c) : String.format("\\u%04x", (int) c));
        }
        return "\"" + text + "\"";
    }

    private void replyWithCrash(Throwable thrown) {
        if (rootOf(thrown) instanceof ReadsInput) reply("reads-input", "null");
        else reply(thrown instanceof NoSuchMethodException ? "unloadable" : "crash", described(thrown));
    }

    private static Throwable rootOf(Throwable thrown) {
        return thrown.getCause() == null ? thrown : rootOf(thrown.getCause());
    }

    private static String described(Throwable thrown) {
        Throwable root = rootOf(thrown);
        return "{\"message\":" + json(root.toString()) + ",\"lines\":" + json(ownLines(root.getStackTrace())) + "}";
    }

    private static List<Integer> ownLines(StackTraceElement[] stack) {
        List<Integer> lines = new ArrayList<>();
        for (StackTraceElement frame : stack) {
            if (SOURCE.equals(frame.getFileName()) && frame.getLineNumber() > 0) lines.add(frame.getLineNumber());
        }
        return lines;
    }

    private void reply(String kind, String json) {
        prints.flush();
        replies.print("\n" + marker + "{\"" + kind + "\":" + json + "}\n");
        replies.flush();
    }
}
