public class Shout {
    public static void main(String[] args) throws Exception {
        System.out.print(new String(System.in.readAllBytes(), "UTF-8").toUpperCase());
    }
}
