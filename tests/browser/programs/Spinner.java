public class Spinner {
    public static void main(String[] args) throws Exception {
        String name = IO.readln();
        long turns = 0;
        System.out.println("spinning");
        while (name != null) {
            turns++;
        }
    }
}
