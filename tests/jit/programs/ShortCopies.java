import java.util.Arrays;

/** System.arraycopy of a few elements, at every edge, often enough to be compiled. */
public class ShortCopies {
    static final int[] PLACES = {Integer.MIN_VALUE, -1, 0, 1, 2, 3, 7, 8, 9, 15, 16, 17, 19, 20, 21, Integer.MAX_VALUE};

    static void bytes(byte[] from, int first, byte[] to, int at, int count) { System.arraycopy(from, first, to, at, count); }
    static void chars(char[] from, int first, char[] to, int at, int count) { System.arraycopy(from, first, to, at, count); }
    static void longs(long[] from, int first, long[] to, int at, int count) { System.arraycopy(from, first, to, at, count); }

    static int attempt(int kind, int first, int at, int count, boolean overlaps) {
        byte[] b = new byte[20], otherB = overlaps ? b : new byte[17];
        char[] c = new char[20], otherC = overlaps ? c : new char[9];
        long[] l = new long[20], otherL = overlaps ? l : new long[3];
        for (int i = 0; i < 20; i++) l[i] = -(c[i] = (char) (300 * (b[i] = (byte) (i + 1))));
        try {
            switch (kind) {
                case 0 -> bytes(b, first, otherB, at, count);
                case 1 -> chars(c, first, otherC, at, count);
                case 2 -> longs(l, first, otherL, at, count);
                default -> bytes(overlaps ? null : b, first, overlaps ? b : null, at, count);
            }
        } catch (ArrayIndexOutOfBoundsException refused) {
            return 1;
        } catch (NullPointerException refused) {
            return 2;
        }
        return Arrays.hashCode(otherB) + Arrays.hashCode(otherC) + Arrays.hashCode(otherL) + Arrays.hashCode(c);
    }

    public static void main(String[] args) {
        for (int i = 0; i < 9000; i++) attempt(i % 3, i % 2, 0, 1 + i % 2, i % 5 == 0);
        for (int kind = 0; kind < 4; kind++) {
            int hash = 0;
            for (int first : PLACES) {
                for (int at : PLACES) {
                    for (int count : PLACES) {
                        hash = hash * 31 + attempt(kind, first, at, count, true) - 3 * attempt(kind, first, at, count, false);
                    }
                }
            }
            System.out.println(hash);
        }
    }
}
