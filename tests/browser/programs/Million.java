public class Million {
    interface Step { int next(int n); }
    static class Up implements Step { public int next(int n) { return n + 1; } }
    static class Down implements Step { public int next(int n) { return n - 1; } }
    static class Stay implements Step { public int next(int n) { return n; } }

    public static void main(String[] args) {
        Step[] steps = {new Up(), new Up(), new Down(), new Up(), new Up(), new Stay()};
        int n = 0;
        for (int i = 0; i < 1_500_000; i++) n = steps[i % steps.length].next(n);
        System.out.println(n);
    }
}
