package judgerunner;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Reads JSON from a file piece by piece. The judge wrote that JSON, so it is not checked, and
 * commas and colons are skipped like spaces.
 */
final class JsonReader {
    private static final int END = -1;

    private final RandomAccessFile file;
    private final byte[] buffer = new byte[1 << 16];
    private long bufferStart; // The place in the file of the buffer's first byte.
    private int size;
    private int at;

    JsonReader(String path) throws IOException {
        file = new RandomAccessFile(path, "r");
    }

    /** Returns whether another value follows in the file. */
    boolean hasValue() throws IOException {
        return peek() != END;
    }

    /** Returns whether the next value is a list. */
    boolean isAtList() throws IOException {
        return peek() == '[';
    }

    /** Steps into a list or an object. */
    void open() throws IOException {
        peek();
        at++;
    }

    /** Returns whether the list or object has another item, and steps out of it if it has none. */
    boolean hasItem() throws IOException {
        int next = peek();
        if (next != ']' && next != '}') return true;
        at++;
        return false;
    }

    /** Steps out of a list whose items have all been read. */
    void close() throws IOException {
        peek();
        at++;
    }

    /** Steps into a list of numbers or booleans, and looks ahead to return its length. */
    int openCounted() throws IOException {
        open();
        if (peek() == ']') return 0;
        long start = position();
        int count = 1;
        for (int next = take(); next != ']'; next = take()) {
            if (next == ',') count++;
        }
        seek(start);
        return count;
    }

    /** Skips the next value if it is null, and returns whether it was. */
    boolean skipNull() throws IOException {
        if (peek() != 'n') return false;
        seek(position() + "null".length());
        return true;
    }

    boolean readBoolean() throws IOException {
        boolean value = peek() == 't';
        seek(position() + (value ? "true" : "false").length());
        return value;
    }

    int readInt() throws IOException {
        long value = readLong();
        if (value != (int) value) throw new NumberFormatException(value + " does not fit in an int");
        return (int) value;
    }

    long readLong() throws IOException {
        int first = peek();
        long start = position();
        if (first == '-') at++;
        long value = 0;
        int digits = 0;
        int next = current();
        for (; next >= '0' && next <= '9'; next = current()) {
            value = value * 10 + (next - '0');
            digits++;
            at++;
        }
        if (digits <= 18 && endsWord(next)) return first == '-' ? -value : value;
        seek(start); // It may overflow or be no integer, which the library tells.
        return Long.parseLong(readWord());
    }

    double readDouble() throws IOException {
        return Double.parseDouble(readWord());
    }

    char readChar() throws IOException {
        if (peek() != '"') throw new IllegalArgumentException(readWord() + " is not a char");
        long start = position();
        at++;
        int letter = take();
        if (letter != '\\' && letter < 0x80 && take() == '"') return (char) letter;
        seek(start);
        return readString().charAt(0);
    }

    String readString() throws IOException {
        if (peek() != '"') throw new IllegalArgumentException(readWord() + " is not a String");
        at++;
        String plain = readUntilEscape();
        if (take() == '"') return plain;
        StringBuilder text = new StringBuilder(plain);
        do {
            text.append(readEscape()).append(readUntilEscape());
        } while (take() != '"');
        return text.toString();
    }

    /** Reads any value that is made of objects, lists, strings, ints, booleans and null. */
    Object readPlain() throws IOException {
        if (skipNull()) return null;
        if (peek() == '"') return readString();
        if (peek() == 't' || peek() == 'f') return readBoolean();
        if (peek() == '[') {
            List<Object> items = new ArrayList<>();
            for (open(); hasItem();) items.add(readPlain());
            return items;
        }
        if (peek() == '{') {
            Map<String, Object> fields = new HashMap<>();
            for (open(); hasItem();) fields.put(readString(), readPlain());
            return fields;
        }
        return readInt();
    }

    /** Reads a string's text up to the next backslash or quote. */
    private String readUntilEscape() throws IOException {
        long start = position();
        for (int next = current(); next != '"' && next != '\\'; next = current()) at++;
        return textSince(start);
    }

    /** Reads what follows a backslash. */
    private char readEscape() throws IOException {
        int letter = take();
        if (letter == 'u') {
            int code = 0;
            for (int i = 0; i < 4; i++) code = code * 16 + Character.digit(take(), 16);
            return (char) code;
        }
        int known = "bfnrt".indexOf(letter);
        return known >= 0 ? "\b\f\n\r\t".charAt(known) : (char) letter;
    }

    private String readWord() throws IOException {
        peek();
        long start = position();
        while (!endsWord(current())) at++;
        return textSince(start);
    }

    private static boolean endsWord(int letter) {
        return letter == ',' || letter == ']' || letter == '}' || letter <= ' ';
    }

    private String textSince(long start) throws IOException {
        int length = (int) (position() - start);
        if (length == 0) return "";
        if (length <= at) return new String(buffer, at - length, length, StandardCharsets.UTF_8);
        byte[] bytes = new byte[length];
        file.seek(start);
        // The library would copy the whole of a long read through memory of its own.
        for (int done = 0; done < length; done += buffer.length) {
            file.readFully(bytes, done, Math.min(buffer.length, length - done));
        }
        return new String(bytes, StandardCharsets.UTF_8);
    }

    /** Skips separators, and returns the next byte without taking it. */
    private int peek() throws IOException {
        int next = current();
        while (next == ',' || next == ' ' || next == '\n' || next == ':') {
            at++;
            next = current();
        }
        return next;
    }

    private int take() throws IOException {
        int next = current();
        if (next == END) throw new IOException("the input ends inside a value");
        at++;
        return next;
    }

    private int current() throws IOException {
        return at < size ? buffer[at] & 0xff : refill();
    }

    private int refill() throws IOException {
        bufferStart = position();
        at = 0;
        file.seek(bufferStart);
        size = Math.max(file.read(buffer), 0);
        return size > 0 ? buffer[0] & 0xff : END;
    }

    private long position() {
        return bufferStart + at;
    }

    private void seek(long position) {
        if (position >= bufferStart && position <= bufferStart + size) {
            at = (int) (position - bufferStart);
        } else {
            bufferStart = position;
            at = 0;
            size = 0;
        }
    }
}
