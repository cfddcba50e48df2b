// String.format with widths and a precision.
public class Formatting {
    public static void main(String[] args) {
        int rounds = args.length > 0 ? Integer.parseInt(args[0]) : 1500;
        long length = 0;
        for (int i = 0; i < rounds * 1000; i++) length += String.format("%5d %8.2f %s", i, i / 7.0, "x").length();
        System.out.println(length);
    }
}
