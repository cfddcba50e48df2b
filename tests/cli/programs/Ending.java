public class Ending {
    public static void main(String[] args) throws Exception {
        switch (args[0]) {
            case "exit" -> System.exit(42);
            case "throw" -> throw new IllegalStateException("outer", new ArithmeticException("inner"));
            case "sleep" -> {
                long start = System.nanoTime();
                Thread.sleep(50);
                System.out.println(System.nanoTime() - start >= 50_000_000);
            }
            default -> deadlock();
        }
    }

    static synchronized void deadlock() throws InterruptedException {
        Thread rival = new Thread(Ending::enter, "rival");
        rival.start();
        rival.join();
    }

    static synchronized void enter() {}
}
