import java.lang.invoke.*;

/** Runs generated programs and holds what they share. Arguments: the first seed and the last. */
public class Kit {
    /** With -Dturns=true, each turn's checksum is printed too. */
    static final boolean TELLS_TURNS = Boolean.getBoolean("turns");
    static final long[] EDGES = {0, 1, -1, 2, 31, 32, 63, 64, 127, 128, 255, -128, 65535, 1L << 32,
        Integer.MAX_VALUE, Integer.MIN_VALUE, Long.MAX_VALUE, Long.MIN_VALUE};
    static final double[] REALS = {0, -0.0, 0.5, -1.5, 3e9, -1e19, 1e300, Double.NaN, Double.NEGATIVE_INFINITY, Double.MIN_VALUE};

    static final class Node {
        int i; long j; float f; double d; byte b; char c; short s; boolean z; volatile int v;
        Node next;

        Node() {}
        Node(int i, Node next) { this.i = i; this.next = next; }
        synchronized int locked(int divisor) { return i += 1000 / divisor; }
    }

    sealed interface Form {}
    record Point(int x, long y) implements Form {}
    record Scale(double factor) implements Form {}
    record Line(Point from, Point to) implements Form {}
    enum Colour { RED, GREEN, BLUE, BLACK }
    static final Colour[] COLOURS = Colour.values();

    static final class Thrown extends RuntimeException {
        final int value;

        Thrown(int value, boolean hasTrace) {
            super(null, null, false, hasTrace);
            this.value = value;
        }
    }

    // Reading a stack trace is slow, so only the first few of each period are read.
    static int tracesLeft;

    public static void main(String[] args) throws Exception {
        for (int seed = Integer.parseInt(args[0]); seed <= Integer.parseInt(args[1]); seed++) {
            System.out.println(seed + " " + Class.forName("P" + seed).getDeclaredMethod("run").invoke(null));
            System.out.flush();
        }
    }

    static void endTurn(int turn, long checksum) {
        if (TELLS_TURNS) System.out.println("turn " + turn + " " + checksum);
        if ((turn & 127) == 0) tracesLeft = 2;
    }

    static long mix(long h, long value) { return Long.rotateLeft(h, 7) * 0x9E3779B97F4A7C15L + value; }
    static long mix(long h, double value) { return mix(h, Double.doubleToLongBits(value)); }
    static long mix(long h, boolean value) { return mix(h, value ? 1 : 2); }

    static long mix(long h, Node first) {
        Node node = first;
        for (int step = 0; step < 3 && node != null; step++) {
            h = mix(mix(mix(mix(h, node.i + node.b * 3 + node.c * 5 + node.s * 7 + node.v * 11 + node.j), node.f), node.d), node.z);
            node = node.next;
            h = mix(h, node == first);
        }
        return h;
    }

    static long mix(long h, Throwable thrown) {
        h = mix(h, thrown instanceof Thrown own ? own.value : thrown.getClass().getName().hashCode());
        if (tracesLeft == 0 || thrown instanceof StackOverflowError) return h;
        tracesLeft--;
        if (TELLS_TURNS) System.out.println("caught " + thrown);
        h = mix(h, String.valueOf(thrown.getMessage()).hashCode());
        for (StackTraceElement frame : thrown.getStackTrace()) {
            if (!frame.getClassName().startsWith("P")) continue;
            if (TELLS_TURNS) System.out.println("  at " + frame.getMethodName() + ":" + frame.getLineNumber());
            h = mix(h, frame.getMethodName().hashCode() + frame.getLineNumber());
        }
        return h;
    }

    /** Mostly small, sometimes of any size, and now and then at an edge. */
    static long whole(long key) {
        long bits = (key + 1) * 0x9E3779B97F4A7C15L;
        bits ^= bits >>> 29;
        int kind = (int) (bits >>> 61);
        return kind == 0 ? EDGES[(int) (bits & 0xffff) % EDGES.length] : kind < 3 ? bits * 0xBF58476D1CE4E5B9L : (byte) bits;
    }

    static double real(long key) { return key % 53 == 0 ? REALS[Math.floorMod(key, REALS.length)] : (short) whole(key) / 7.0; }

    // Each adds an array to the checksum and fills it afresh, before its values all settle at 0 or NaN.
    static long renew(long h, int key, int[] a) { for (int i = 0; i < a.length; i++) { h = mix(h, a[i]); a[i] = (int) whole(key + i); } return h; }
    static long renew(long h, int key, long[] a) { for (int i = 0; i < a.length; i++) { h = mix(h, a[i]); a[i] = whole(key + i); } return h; }
    static long renew(long h, int key, byte[] a) { for (int i = 0; i < a.length; i++) { h = mix(h, a[i]); a[i] = (byte) whole(key + i); } return h; }
    static long renew(long h, int key, char[] a) { for (int i = 0; i < a.length; i++) { h = mix(h, a[i]); a[i] = (char) whole(key + i); } return h; }
    static long renew(long h, int key, short[] a) { for (int i = 0; i < a.length; i++) { h = mix(h, a[i]); a[i] = (short) whole(key + i); } return h; }
    static long renew(long h, int key, float[] a) { for (int i = 0; i < a.length; i++) { h = mix(h, a[i]); a[i] = (float) real(key + i); } return h; }
    static long renew(long h, int key, double[] a) { for (int i = 0; i < a.length; i++) { h = mix(h, a[i]); a[i] = real(key + i); } return h; }
    static long renew(long h, int key, boolean[] a) { for (int i = 0; i < a.length; i++) { h = mix(h, a[i]); a[i] = whole(key + i) > 0; } return h; }
    static long renew(long h, int key, Node[] a) { for (int i = 0; i < a.length; i++) { h = mix(h, a[i]); a[i] = new Node(key + i, a[0] == null ? null : new Node()); } return h; }

    static MethodHandle handle(MethodHandles.Lookup lookup, String name) {
        try {
            return lookup.findStatic(lookup.lookupClass(), name, MethodType.methodType(int.class, int.class));
        } catch (ReflectiveOperationException missing) {
            throw new AssertionError(missing);
        }
    }
}
