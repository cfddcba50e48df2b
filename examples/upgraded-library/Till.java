public class Till {
    public static final int VERSION = 2;

    public void ring(Object item) {
        IO.println("version 2: ring(Object)");
    }

    public void ring(String item) {
        IO.println("version 2: ring(String)");
    }
}
