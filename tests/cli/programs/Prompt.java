public class Prompt {
    public static void main(String[] args) throws Exception {
        new Thread(() -> System.out.println("hello ".concat(IO.readln()))).start();
        Thread.sleep(300);
        System.out.println("still running");
    }
}
