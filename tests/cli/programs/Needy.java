public class Needy {
    public static void main(String[] args) {
        Echo.main(args);
    }
}
