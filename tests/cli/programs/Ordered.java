public class Ordered {
    static void step() {
        System.err.println("err 2");
    }

    public static void main(String[] args) {
        System.out.println("out 1");
        step();
        System.out.println("out 3");
    }
}
