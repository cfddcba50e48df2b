public class Till {
    public static final int VERSION = 1;

    public void ring(Object item) {
        IO.println("version 1: ring(Object)");
    }
}
