public class Flood {
    public static void main(String[] args) {
        String line = "~".repeat(99);
        String block = (line + "\n").repeat(1000);
        for (int i = 0; i < 300; i++) System.out.print(block);
        System.out.println("dry land");
    }
}
