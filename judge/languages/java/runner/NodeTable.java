package judgerunner;

import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;

/**
 * Builds nodes from a table, and writes the nodes of an answer as one. The file
 * judge/values/shapes/table.py describes the tables.
 */
final class NodeTable extends Codec {
    private static final int NO_NODE = -1;
    private static final int OTHER_NODE = -2; // A link of the input leads to a new node.

    private final List<List<String>> fields; // The name and the kind of each column.
    private final boolean reportsInput;
    private final Class<?> holder;
    private final List<Object> given = new ArrayList<>();

    /** The holder is the class of the arguments' nodes, or null if there are none. */
    @SuppressWarnings("unchecked")
    NodeTable(Map<String, Object> description, Class<?> holder) {
        fields = (List<List<String>>) description.get("fields");
        reportsInput = (Boolean) description.get("reports_input");
        this.holder = holder;
    }

    /** Returns an argument's node, after building all the nodes if the argument carries them. */
    Object read(JsonReader in) throws Exception {
        in.open();
        int row = in.readInt();
        in.open();
        for (int column = 0; in.hasItem(); column++) {
            if (column == 0) makeNodes(in.openCounted());
            else in.open();
            Field field = Reflection.field(holder, fields.get(column).get(0));
            String kind = fields.get(column).get(1);
            for (int i = 0; in.hasItem(); i++) field.set(given.get(i), readCell(kind, in));
        }
        in.close();
        return nodeAt(row);
    }

    /** The class may be the file's own, so any constructor will do. It gets zeros and nulls. */
    private void makeNodes(int count) throws Exception {
        Constructor<?> shortest = null;
        for (Constructor<?> each : holder.getDeclaredConstructors()) {
            if (shortest == null || each.getParameterCount() < shortest.getParameterCount()) shortest = each;
        }
        shortest.setAccessible(true);
        Class<?>[] types = shortest.getParameterTypes();
        Object[] zeros = new Object[types.length];
        for (int i = 0; i < types.length; i++) zeros[i] = Array.get(Array.newInstance(types[i], 1), 0);
        given.clear();
        while (given.size() < count) given.add(shortest.newInstance(zeros));
    }

    private Object readCell(String kind, JsonReader in) throws Exception {
        if (kind.equals("link")) return nodeAt(in.readInt());
        if (!kind.equals("links")) return in.readInt();
        List<Object> nodes = new ArrayList<>();
        for (in.open(); in.hasItem();) nodes.add(nodeAt(in.readInt()));
        return nodes;
    }

    private Object nodeAt(int row) {
        return row == NO_NODE ? null : given.get(row);
    }

    void write(Object result, JsonWriter out) throws Exception {
        List<Object> nodes = reachedFrom(result);
        Map<Object, Integer> origins = rowsOf(given);
        out.open('[');
        out.open('[');
        for (Object node : nodes) out.writeLong(origins.getOrDefault(node, NO_NODE));
        out.close(']');
        writeColumns(nodes, rowsOf(nodes), out);
        writeColumns(reportsInput ? given : Collections.emptyList(), origins, out);
        out.close(']');
    }

    private List<Object> reachedFrom(Object result) throws Exception {
        List<Object> nodes = new ArrayList<>();
        if (result == null) return nodes;
        List<Field> links = new ArrayList<>();
        for (List<String> field : fields) {
            if (field.get(1).startsWith("link")) links.add(Reflection.field(result.getClass(), field.get(0)));
        }
        Map<Object, Boolean> seen = new IdentityHashMap<>();
        seen.put(null, true);
        seen.put(result, true);
        nodes.add(result);
        for (int row = 0; row < nodes.size(); row++) {
            for (Field link : links) {
                Object cell = link.get(nodes.get(row));
                for (Object node : cell instanceof Iterable ? (Iterable<?>) cell : Collections.singleton(cell)) {
                    if (seen.put(node, true) == null) nodes.add(node);
                }
            }
        }
        return nodes;
    }

    private static Map<Object, Integer> rowsOf(List<Object> nodes) {
        Map<Object, Integer> rows = new IdentityHashMap<>();
        for (int row = 0; row < nodes.size(); row++) rows.put(nodes.get(row), row);
        rows.put(null, NO_NODE);
        return rows;
    }

    private void writeColumns(List<Object> nodes, Map<Object, Integer> rows, JsonWriter out) throws Exception {
        out.open('[');
        for (List<String> column : fields) {
            out.open('[');
            Field field = nodes.isEmpty() ? null : Reflection.field(nodes.get(0).getClass(), column.get(0));
            for (Object node : nodes) writeCell(column.get(1), field.get(node), rows, out);
            out.close(']');
        }
        out.close(']');
    }

    private static void writeCell(String kind, Object cell, Map<Object, Integer> rows, JsonWriter out) throws Exception {
        if (kind.equals("link")) {
            out.writeLong(rows.getOrDefault(cell, OTHER_NODE));
        } else if (kind.equals("links")) {
            out.open('[');
            if (cell != null) {
                for (Object node : (Iterable<?>) cell) writeCell("link", node, rows, out);
            }
            out.close(']');
        } else {
            out.writeWord(String.valueOf(cell));
        }
    }
}
