import java.util.ArrayList;
import java.util.List;

/** An integer, or a list of its own kind. */
class NestedInteger {
    private Integer integer;
    private final List<NestedInteger> items = new ArrayList<>();

    public NestedInteger() {}

    public NestedInteger(int value) {
        integer = value;
    }

    public boolean isInteger() {
        return integer != null;
    }

    public Integer getInteger() {
        return integer;
    }

    public void setInteger(int value) {
        integer = value;
    }

    public void add(NestedInteger item) {
        integer = null;
        items.add(item);
    }

    public List<NestedInteger> getList() {
        return items;
    }
}
