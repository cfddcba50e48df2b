// sin, exp, pow and log. Their last bits may differ between JVMs, so the sum is rounded.
public class Transcendentals {
    public static void main(String[] args) {
        int rounds = args.length > 0 ? Integer.parseInt(args[0]) : 20;
        double sum = 0;
        for (int i = 0; i < rounds * 1_000_000; i++) {
            sum += Math.sin(i) * Math.exp(-i * 1e-7) + Math.pow(i, 0.3) + Math.log(i + 1);
        }
        System.out.println((long) (sum / 1000));
    }
}
