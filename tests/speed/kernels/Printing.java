// Many short lines on standard output.
public class Printing {
    public static void main(String[] args) {
        int rounds = args.length > 0 ? Integer.parseInt(args[0]) : 700;
        for (int i = 0; i < rounds * 1000; i++) System.out.println("line " + i);
    }
}
