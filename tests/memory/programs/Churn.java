/** Allocates 10 GB, of which 10 MB are alive at any time. */
public class Churn {
    public static void main(String[] args) {
        byte[][] live = new byte[10 << 10][];
        long total = 0;
        for (int round = 0; total < 10L << 30; round++) {
            byte[] block = new byte[1024];
            block[1023] = (byte) round;
            int place = round % live.length;
            if (live[place] != null && live[place][1023] != (byte) (round - live.length)) throw new AssertionError(round);
            live[place] = block;
            total += block.length;
        }
        System.out.println(total);
    }
}
