package judgerunner;

import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.util.List;

/** A NestedInteger. It recurses, but an input is shallow, and an answer's depth is checked first. */
final class NestedCodec extends Codec {
    private static final int MAX_DEPTH = 100;

    private final Constructor<?> ofList;
    private final Constructor<?> ofInteger;
    private final Method isInteger;
    private final Method getInteger;
    private final Method getList;
    private final Method add;

    NestedCodec(Class<?> holder) throws Exception {
        ofList = Reflection.constructor(holder, 0);
        ofInteger = Reflection.constructor(holder, 1);
        isInteger = Reflection.method(holder, "isInteger", 0);
        getInteger = Reflection.method(holder, "getInteger", 0);
        getList = Reflection.method(holder, "getList", 0);
        add = Reflection.method(holder, "add", 1);
    }

    Object read(JsonReader in) throws Exception {
        if (!in.isAtList()) return ofInteger.newInstance(in.readInt());
        Object list = ofList.newInstance();
        for (in.open(); in.hasItem();) add.invoke(list, read(in));
        return list;
    }

    void write(Object value, JsonWriter out) throws Exception {
        if (isTooDeep(value, 0)) writeOdd("nested over " + MAX_DEPTH + " deep", out);
        else writeShallow(value, out);
    }

    private boolean isTooDeep(Object value, int depth) throws Exception {
        if (value == null || (Boolean) isInteger.invoke(value)) return false;
        for (Object item : (List<?>) getList.invoke(value)) {
            if (depth == MAX_DEPTH || isTooDeep(item, depth + 1)) return true;
        }
        return false;
    }

    private void writeShallow(Object value, JsonWriter out) throws Exception {
        if (value == null) {
            out.writeWord("null");
        } else if ((Boolean) isInteger.invoke(value)) {
            out.writeLong((Integer) getInteger.invoke(value));
        } else {
            out.open('[');
            for (Object item : (List<?>) getList.invoke(value)) writeShallow(item, out);
            out.close(']');
        }
    }
}
