public class Echo {
    public static void main(String[] args) {
        System.out.println(java.util.Arrays.toString(args));
        System.out.println(System.getProperty("greeting"));
        System.out.println(Echo.class.desiredAssertionStatus());
    }
}
