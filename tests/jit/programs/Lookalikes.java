// An object that is never allocated passes a call that was compiled for other classes too, whose fields lie where its own do.
public class Lookalikes {
    interface Sink { void take(int value); long total(); }

    static class Counting implements Sink {
        long count;
        public void take(int value) { count++; }
        public long total() { return count; }
    }

    static class Keeping implements Sink {
        int last, before;
        public void take(int value) { before = last; last = value; }
        public long total() { return last + before; }
    }

    static class Pipe {
        Sink sink;
    }

    static long pour(Pipe pipe, int turns) {
        for (int turn = 0; turn < turns; turn++) pipe.sink.take(turn);
        return pipe.sink.total();
    }

    static long count(int turns) {
        Pipe pipe = new Pipe();
        pipe.sink = new Counting();
        return pour(pipe, turns);
    }

    static long keep(int turns) {
        Pipe pipe = new Pipe();
        pipe.sink = new Keeping();
        return pour(pipe, turns);
    }

    public static void main(String[] args) {
        long sum = 0;
        for (int round = 0; round < 20_000; round++) sum += count(round % 3) + 7 * keep(round % 4);
        System.out.println(sum);
    }
}
