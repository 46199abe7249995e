package judgerunner;

import java.io.IOException;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Type;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedList;
import java.util.List;

/**
 * Reads and writes the values of one type. The problem names the type, and the solution declares
 * the Java type that holds it, such as `int[]` or `List<Integer>` for a list of ints.
 */
abstract class Codec {
    private static final List<String> INT = Collections.singletonList("int");

    /** The nodes of the current input's first tree, which a TreeRef refers to. */
    private static List<Object> firstTree;

    abstract Object read(JsonReader in) throws Exception;

    abstract void write(Object value, JsonWriter out) throws Exception;

    /** Returns the codec for a type, given as its names from the outermost to the innermost. */
    static Codec of(List<String> names, Type declared) throws Exception {
        Class<?> holder = Reflection.classOf(declared);
        switch (agreedName(names.get(0), holder)) {
            case "None": return new Nothing();
            case "list": return new Sequence(names, declared);
            case "ListNode": return new Linked(holder);
            case "TreeNode": return new Tree(holder);
            case "TreeRef": return new TreeRef(holder);
            case "NestedInteger": return new NestedCodec(holder);
            default: return new Scalar(names, holder);
        }
    }

    /** Returns the codec of a hidden integer, which hands it to the class of the problem's oracle. */
    static Codec ofSecret(Class<?> oracle) throws Exception {
        final Field secret = Reflection.field(oracle, "secret");
        return new Nothing() {
            Object read(JsonReader in) throws Exception {
                secret.set(null, in.readInt());
                return null;
            }
        };
    }

    /** A statement writes nodes as it writes lists and numbers, so the declared type may correct it. */
    private static String agreedName(String name, Class<?> holder) {
        if (name.equals("None")) return name;
        if (holder.isArray() || Iterable.class.isAssignableFrom(holder)) return "list";
        if (holder.getName().endsWith("NestedInteger")) return "NestedInteger";
        if (holder.getName().endsWith("ListNode")) return "ListNode";
        if (holder.getName().endsWith("TreeNode")) {
            return name.equals("list") || name.equals("TreeNode") ? "TreeNode" : "TreeRef";
        }
        return "scalar";
    }

    static void beginInput() {
        firstTree = null;
    }

    /** Describes an answer that cannot be written as data. */
    static void writeOdd(String what, JsonWriter out) throws IOException {
        out.open('{');
        out.writeKey("object");
        out.writeString(what);
        out.close('}');
    }

    private static class Nothing extends Codec {
        Object read(JsonReader in) throws Exception {
            return in.readPlain();
        }

        void write(Object value, JsonWriter out) throws IOException {
            out.writeWord("null");
        }
    }

    /** A number, a boolean, a char or a string; or whatever is declared as Object. */
    private static final class Scalar extends Codec {
        private final List<String> names;
        private final Class<?> holder;

        Scalar(List<String> names, Class<?> holder) {
            this.names = names;
            this.holder = holder;
        }

        Object read(JsonReader in) throws IOException {
            if (holder == int.class || holder == Integer.class) return in.readInt();
            if (holder == long.class || holder == Long.class) return in.readLong();
            if (holder == double.class || holder == Double.class) return in.readDouble();
            if (holder == float.class || holder == Float.class) return (float) in.readDouble();
            if (holder == boolean.class || holder == Boolean.class) return in.readBoolean();
            if (holder == char.class || holder == Character.class) return in.readChar();
            if (holder != String.class) {
                throw new IllegalArgumentException("cannot pass " + names.get(0) + " as " + holder.getName());
            }
            if (!in.isAtList()) return in.readString();
            StringBuilder row = new StringBuilder(); // A grid's row may be declared as a String.
            for (in.open(); in.hasItem();) row.append(in.readString());
            return row.toString();
        }

        void write(Object value, JsonWriter out) throws Exception {
            if (value instanceof Integer || value instanceof Long) out.writeLong(((Number) value).longValue());
            else if (value instanceof CharSequence) out.writeString((CharSequence) value);
            else if (value instanceof Character) out.writeChar((Character) value);
            else if (value == null || value instanceof Number || value instanceof Boolean) {
                out.writeWord(String.valueOf(value));
            } else {
                Codec actual = of(names, value.getClass());
                if (actual instanceof Scalar) writeOdd(value.getClass().getName(), out);
                else actual.write(value, out);
            }
        }
    }

    /** An array or a collection. An array of primitives is read and written without boxing. */
    private static final class Sequence extends Codec {
        private final Class<?> holder;
        private final Class<?> itemHolder;
        private final Codec item;

        Sequence(List<String> names, Type declared) throws Exception {
            Type itemType = Reflection.itemTypeOf(declared);
            holder = Reflection.classOf(declared);
            itemHolder = Reflection.classOf(itemType);
            item = of(names.size() > 1 ? names.subList(1, names.size()) : INT, itemType);
        }

        Object read(JsonReader in) throws Exception {
            if (holder == int[].class) {
                int[] values = new int[in.openCounted()];
                for (int i = 0; in.hasItem(); i++) values[i] = in.readInt();
                return values;
            }
            if (holder == long[].class) {
                long[] values = new long[in.openCounted()];
                for (int i = 0; in.hasItem(); i++) values[i] = in.readLong();
                return values;
            }
            if (holder == double[].class) {
                double[] values = new double[in.openCounted()];
                for (int i = 0; in.hasItem(); i++) values[i] = in.readDouble();
                return values;
            }
            if (holder == float[].class) {
                float[] values = new float[in.openCounted()];
                for (int i = 0; in.hasItem(); i++) values[i] = (float) in.readDouble();
                return values;
            }
            if (holder == boolean[].class) {
                boolean[] values = new boolean[in.openCounted()];
                for (int i = 0; in.hasItem(); i++) values[i] = in.readBoolean();
                return values;
            }
            if (holder == char[].class) {
                if (!in.isAtList()) return in.readString().toCharArray();
                StringBuilder letters = new StringBuilder();
                for (in.open(); in.hasItem();) letters.append(in.readChar());
                return letters.toString().toCharArray();
            }
            List<Object> items = new ArrayList<>();
            for (in.open(); in.hasItem();) items.add(item.read(in));
            if (holder.isArray()) return items.toArray((Object[]) Array.newInstance(itemHolder, items.size()));
            if (holder.isInstance(items)) return items;
            return holder.isAssignableFrom(LinkedList.class) ? new LinkedList<>(items) : new HashSet<>(items);
        }

        void write(Object value, JsonWriter out) throws Exception {
            if (value == null) {
                out.writeWord("null");
                return;
            }
            out.open('[');
            if (value instanceof int[]) {
                for (int each : (int[]) value) out.writeLong(each);
            } else if (value instanceof long[]) {
                for (long each : (long[]) value) out.writeLong(each);
            } else if (value instanceof double[]) {
                for (double each : (double[]) value) out.writeDouble(each);
            } else if (value instanceof boolean[]) {
                for (boolean each : (boolean[]) value) out.writeBoolean(each);
            } else if (value instanceof char[]) {
                for (char each : (char[]) value) out.writeChar(each);
            } else if (value instanceof Object[]) {
                for (Object each : (Object[]) value) item.write(each, out);
            } else if (value instanceof Iterable) {
                for (Object each : (Iterable<?>) value) item.write(each, out);
            } else {
                for (int i = 0; i < Array.getLength(value); i++) item.write(Array.get(value, i), out);
            }
            out.close(']');
        }
    }

    /** What all nodes share. Their class may be the solution's own, so it is used by reflection. */
    private abstract static class Node extends Codec {
        private final Class<?> holder;
        private final Codec number = new Scalar(INT, Object.class);
        private Constructor<?> constructor;
        final Field val;

        Node(Class<?> holder) throws Exception {
            this.holder = holder;
            val = Reflection.field(holder, "val");
        }

        Object readNode(JsonReader in) throws Exception {
            if (constructor == null) constructor = Reflection.constructor(holder, 1);
            return constructor.newInstance(in.readInt());
        }

        void writeVal(Object node, JsonWriter out) throws Exception {
            number.write(val.get(node), out);
        }
    }

    private static final class Linked extends Node {
        private final Field next;

        Linked(Class<?> holder) throws Exception {
            super(holder);
            next = Reflection.field(holder, "next");
        }

        Object read(JsonReader in) throws Exception {
            in.open();
            if (!in.hasItem()) return null;
            Object head = readNode(in);
            for (Object last = head; in.hasItem();) {
                Object node = readNode(in);
                next.set(last, node);
                last = node;
            }
            return head;
        }

        void write(Object head, JsonWriter out) throws Exception {
            if (hasCycle(head)) {
                writeOdd("a linked list with a cycle", out);
                return;
            }
            out.open('[');
            for (Object node = head; node != null; node = next.get(node)) writeVal(node, out);
            out.close(']');
        }

        /** Brent's method: each node is compared with the last one whose place is a power of two. */
        private boolean hasCycle(Object head) throws Exception {
            Object mark = null;
            int place = 0;
            for (Object node = head; node != null; node = next.get(node)) {
                if (node == mark) return true;
                if (Integer.bitCount(++place) == 1) mark = node;
            }
            return false;
        }
    }

    /** A binary tree, which is written level by level with null for each gap. */
    private static final class Tree extends Node {
        private final Field[] children;

        Tree(Class<?> holder) throws Exception {
            super(holder);
            children = new Field[] {Reflection.field(holder, "left"), Reflection.field(holder, "right")};
        }

        Object read(JsonReader in) throws Exception {
            List<Object> nodes = new ArrayList<>();
            in.open();
            for (int place = 0; in.hasItem(); place++) {
                if (in.skipNull()) continue;
                Object node = readNode(in);
                nodes.add(node);
                if (place > 0) children[(place - 1) % 2].set(nodes.get((place - 1) / 2), node);
            }
            if (firstTree == null) firstTree = nodes;
            return nodes.isEmpty() ? null : nodes.get(0);
        }

        void write(Object root, JsonWriter out) throws Exception {
            if (root != null && hasCycle(root)) {
                writeOdd("a tree with a cycle", out);
                return;
            }
            out.open('[');
            ArrayDeque<Object> parents = new ArrayDeque<>();
            if (root != null) {
                writeVal(root, out);
                parents.add(root);
            }
            int gaps = 0; // They are held back, since those at the end are left out.
            for (Object parent = parents.poll(); parent != null; parent = parents.poll()) {
                for (Field side : children) {
                    Object child = side.get(parent);
                    if (child == null) {
                        gaps++;
                        continue;
                    }
                    for (; gaps > 0; gaps--) out.writeWord("null");
                    writeVal(child, out);
                    parents.add(child);
                }
            }
            out.close(']');
        }

        /** Brent's method on each path from the root. Subtrees may be shared, which is no cycle. */
        private boolean hasCycle(Object root) throws Exception {
            Object[] marks = new Object[Integer.SIZE]; // The ancestors at depths 1, 2, 4 and so on.
            ArrayDeque<Object> nodes = new ArrayDeque<>();
            ArrayDeque<Integer> depths = new ArrayDeque<>();
            nodes.push(root);
            depths.push(1);
            while (!nodes.isEmpty()) {
                Object node = nodes.pop();
                int depth = depths.pop();
                if (depth > 1 && node == marks[Integer.numberOfLeadingZeros(depth - 1)]) return true;
                if (Integer.bitCount(depth) == 1) marks[Integer.numberOfLeadingZeros(depth)] = node;
                for (Field side : children) {
                    Object child = side.get(node);
                    if (child == null) continue;
                    nodes.push(child);
                    depths.push(depth + 1);
                }
            }
            return false;
        }
    }

    /** A node of the first tree, which is written as its value. An empty list is no node. */
    private static final class TreeRef extends Node {
        TreeRef(Class<?> holder) throws Exception {
            super(holder);
        }

        Object read(JsonReader in) throws Exception {
            Object wanted = in.readPlain();
            for (Object node : firstTree) {
                if (wanted.equals(val.get(node))) return node;
            }
            return null;
        }

        void write(Object node, JsonWriter out) throws Exception {
            if (node == null) out.writeWord("[]");
            else writeVal(node, out);
        }
    }
}
