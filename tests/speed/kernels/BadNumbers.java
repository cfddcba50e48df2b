// Every other number fails to parse, with an exception from the library.
public class BadNumbers {
    public static void main(String[] args) {
        int rounds = args.length > 0 ? Integer.parseInt(args[0]) : 3000;
        long sum = 0;
        for (int i = 0; i < rounds * 1000; i++) {
            try {
                sum += Integer.parseInt(i % 2 == 0 ? "x" : "3");
            } catch (NumberFormatException bad) {
                sum--;
            }
        }
        System.out.println(sum);
    }
}
