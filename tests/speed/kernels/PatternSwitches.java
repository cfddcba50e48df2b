// Records taken apart by pattern switches, and their generated equals.
public class PatternSwitches {
    sealed interface Term {}
    record Constant(long value) implements Term {}
    record Variable() implements Term {}
    record Sum(Term left, Term right) implements Term {}
    record Product(Term left, Term right) implements Term {}

    static Term derived(Term term) {
        return switch (term) {
            case Constant _ -> new Constant(0);
            case Variable _ -> new Constant(1);
            case Sum(Term left, Term right) -> new Sum(derived(left), derived(right));
            case Product(Term left, Term right) ->
                new Sum(new Product(derived(left), right), new Product(left, derived(right)));
        };
    }

    static Term simplified(Term term) {
        return switch (term) {
            case Sum(Constant(long left), Constant(long right)) -> new Constant(left + right);
            case Product(Constant(long left), Term _) when left == 0 -> new Constant(0);
            case Sum(Term left, Term right) -> new Sum(simplified(left), simplified(right));
            case Product(Term left, Term right) -> new Product(simplified(left), simplified(right));
            default -> term;
        };
    }

    static long at(Term term, long x) {
        return switch (term) {
            case Constant(long value) -> value;
            case Variable _ -> x;
            case Sum(Term left, Term right) -> at(left, x) + at(right, x);
            case Product(Term left, Term right) -> at(left, x) * at(right, x);
        };
    }

    public static void main(String[] args) {
        int rounds = args.length > 0 ? Integer.parseInt(args[0]) : 20000;
        long checksum = 0;
        for (int round = 0; round < rounds; round++) {
            Term term = new Variable();
            for (int i = 0; i < 12; i++) term = new Product(new Sum(new Variable(), new Constant(round + i)), term);
            Term second = simplified(derived(derived(term)));
            checksum += at(second, 2) + (second.equals(simplified(second)) ? 1 : 0);
        }
        System.out.println(checksum);
    }
}
