/**
 * Writes a solution's values for the trace log, without running any of the solution's own code.
 * It shares a package with the student's classes, so it imports no name that could be theirs.
 */
final class GridstepValues {
    private static final int LONGEST_TEXT = 40;
    private static final int MOST_ITEMS = 150;
    private static final int MOST_INNER_ITEMS = 20;
    private static final int DEEPEST = 4;

    private final StringBuilder json = new StringBuilder();
    private int left;

    static boolean isCollection(Object value) {
        boolean isScalar = value instanceof Number || value instanceof Boolean || value instanceof Character || value instanceof String;
        return value != null && !isScalar && !value.getClass().isSynthetic();
    }

    static String described(Object value, int mostValues) {
        GridstepValues writer = new GridstepValues();
        writer.left = mostValues;
        try {
            writer.describe(value, 0);
            return writer.json.toString();
        } catch (RuntimeException | IllegalAccessException unreadable) {
            // Such as a view of a list that has since been changed.
            return "[\"other\",0," + quoted(value.getClass().getSimpleName()) + "]";
        }
    }

    static String scalar(Object value, String otherwise) {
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

    static String quoted(String text) {
        StringBuilder json = new StringBuilder("\"");
        for (char letter : text.toCharArray()) {
            boolean isPlain = letter >= ' ' && letter <= '~' && letter != '"' && letter != '\\';
            if (isPlain) json.append(letter);
            else json.append("\\u").append(Integer.toHexString(0x10000 | letter).substring(1));
        }
        return json.append('"').toString();
    }

    private void describe(Object value, int depth) throws IllegalAccessException {
        left--;
        boolean isBuilder = value instanceof StringBuilder || value instanceof StringBuffer;
        String plain = value == null ? "null" : scalar(isBuilder ? value.toString() : value, "");
        if (!plain.isEmpty()) {
            json.append(plain);
            return;
        }
        int most = depth == 0 ? MOST_ITEMS : depth < DEEPEST ? MOST_INNER_ITEMS : 0;
        Class<?> type = value.getClass();
        boolean isLibrarys = type.getClassLoader() == null;
        if (type.isArray()) {
            int length = java.lang.reflect.Array.getLength(value);
            open("list", length);
            for (int at = 0; at < Math.min(length, most) && left > 0; at++) item(java.lang.reflect.Array.get(value, at), depth);
        } else if (isLibrarys && value instanceof java.util.Collection) {
            java.util.Collection<?> items = (java.util.Collection<?>) value;
            open(kindOf(items), items.size());
            for (java.util.Iterator<?> rest = items.iterator(); rest.hasNext() && most-- > 0 && left > 0; ) item(rest.next(), depth);
        } else if (isLibrarys && value instanceof java.util.Map) {
            open("map", ((java.util.Map<?, ?>) value).size());
            for (java.util.Map.Entry<?, ?> entry : ((java.util.Map<?, ?>) value).entrySet()) {
                if (most-- <= 0 || left <= 0) break;
                item(entry.getKey(), depth);
                item(entry.getValue(), depth);
            }
        } else if (isLibrarys && value instanceof java.util.Map.Entry) {
            open("tuple", 2);
            item(((java.util.Map.Entry<?, ?>) value).getKey(), depth);
            item(((java.util.Map.Entry<?, ?>) value).getValue(), depth);
        } else if (value instanceof Enum) {
            open("other", 0).append(',').append(quoted(((Enum<?>) value).name()));
        } else {
            describeFields(value, most, depth);
        }
        json.append(']');
    }

    /** Of the library's classes only the public fields can be read, as with a `Point`. */
    private void describeFields(Object value, int most, int depth) throws IllegalAccessException {
        Class<?> type = value.getClass();
        java.util.List<java.lang.reflect.Field> fields = new java.util.ArrayList<>();
        for (java.lang.reflect.Field field : type.getClassLoader() == null ? type.getFields() : type.getDeclaredFields()) {
            if (!field.isSynthetic() && !java.lang.reflect.Modifier.isStatic(field.getModifiers())) fields.add(field);
        }
        open(fields.isEmpty() ? "other" : "object", fields.size()).append(',').append(quoted(type.getSimpleName()));
        for (java.lang.reflect.Field field : fields) {
            if (most-- <= 0 || left <= 0) break;
            field.setAccessible(true);
            json.append(',').append(quoted(field.getName()));
            item(field.get(value), depth);
        }
    }

    private static String kindOf(java.util.Collection<?> items) {
        if (items instanceof java.util.PriorityQueue) return "heap";
        if (items instanceof java.util.Stack) return "stack";
        if (items instanceof java.util.Queue) return "queue";
        return items instanceof java.util.Set ? "set" : "list";
    }

    private StringBuilder open(String kind, int size) {
        return json.append("[\"").append(kind).append("\",").append(size);
    }

    private void item(Object value, int depth) throws IllegalAccessException {
        json.append(',');
        describe(value, depth + 1);
    }
}
