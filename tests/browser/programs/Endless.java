public class Endless {
    public static void main(String[] args) {
        System.out.println("going round");
        while (true) {}
    }
}
