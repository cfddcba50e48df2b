import java.util.function.IntFunction;

public class Hello {
    public static void main(String[] args) {
        IntFunction<String> greeting = count -> "Hello, " + count + " arguments";
        System.out.println(greeting.apply(args.length));
    }
}
