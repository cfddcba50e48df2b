/** Small classes that between them use most instructions, run quickly, and are also valid as version 49. */
class Instructions {
    static class Numbers {
        static int ints(int a, int b) {
            return (a + b) * (a - 200) / b % 7 ^ (a << b | -a >> 2 & b >>> 1) + (byte) a + (char) b + (short) a;
        }

        static long longs(long a, int b) {
            long c = (a + 1) * (a - 1L << b) / a % 1234567890123L;
            return c > a ? (int) c ^ a >> b : -c | a >>> b & b;
        }

        static double reals(float a, double b) {
            float c = -a * 2f + a / 1f - a % 0.5f + (float) b + (long) a + (int) b;
            return c < a || b >= c ? -b * c + b / 1.0 - b % 2.5 : (long) b + (double) (int) c;
        }
    }

    static class Branches {
        static int loop(int count, int[] into) {
            int sum = 0;
            for (int i = 0; i < count; i++) sum += into[i] = i == 1 ? sum++ : i + 1000;
            return sum;
        }

        static Object choose(int key, Object other) {
            Object result = null;
            switch (key) {
                case 1 -> result = "one";
                case 2 -> result = new int[key];
                case 3 -> result = other;
                default -> key = -key;
            }
            switch (key) {
                case -100, 3 -> result = result == other ? new Branches() : result;
                case 9000 -> result = Branches.class;
                default -> {}
            }
            return result != null ? result : other;
        }
    }

    static class Elements {
        static long primitives(byte[] b, char[] c, short[] s, long[] l, float[] f, double[] d, boolean[] z) {
            z[1] = !z[0];
            d[2] += f[1]++;
            return l[0] = l[1]++ + b[2]++ + c[0]-- + (s[1] += 3);
        }

        static Object references(int size, Object[] given) {
            Object[][] grid = new String[size][2];
            grid[1][1] = "cell";
            given[size - 1] = grid.clone();
            grid[0][0] = new long[size][][];
            return grid[2][given.length];
        }
    }

    static class Fields {
        static long total = 5;
        static Object shared;
        byte small;
        double wide;
        Fields next;

        Fields() {
            next = this;
        }

        Object link(int count) {
            Fields list = null;
            while (count-- > 0) {
                Fields made = new Fields();
                made.next = list;
                made.wide = wide++ + total++ + made.small--;
                shared = list = made;
            }
            return list.next.next.next.next;
        }
    }

    static class Handlers {
        synchronized int guard(Object lock, int divisor) {
            try {
                synchronized (lock) {
                    return 1 / (divisor - 3);
                }
            } catch (ArithmeticException thrown) {
                lock = thrown;
                throw new IllegalStateException(thrown);
            } finally {
                divisor += lock.hashCode();
            }
        }
    }

    static class Calls extends Fields implements Comparable<Object>, Cloneable {
        @Override
        public int compareTo(Object other) {
            return other instanceof Calls calls ? calls.small : ((String) other).length();
        }

        @Override
        Object link(int count) {
            Comparable<Object> self = this;
            return self.compareTo("other") > count ? super.link(count + 2) : this;
        }

        static long descend(long depth, Object kept) {
            return depth == 0 ? kept.hashCode() : descend(depth - 1, new int[] {1}) + kept.hashCode();
        }
    }
}
