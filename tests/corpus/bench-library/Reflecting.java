import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.function.IntUnaryOperator;

// Stresses looking members up, using them reflectively, and calls through a proxy.
public class Reflecting {
    public static class Account implements IntUnaryOperator {
        private int balance;
        public Account(int balance) { this.balance = balance; }
        public int deposit(int amount, String note) { return balance += amount + note.length(); }
        @Override public int applyAsInt(int amount) { return balance ^ amount; }
    }

    static long run(int round) throws ReflectiveOperationException {
        Class<?> type = Class.forName("Reflecting$Account");
        Constructor<?> constructor = type.getConstructor(int.class);
        Field balance = type.getDeclaredField("balance");
        Account target = new Account(round);
        IntUnaryOperator proxy = (IntUnaryOperator) Proxy.newProxyInstance(type.getClassLoader(), type.getInterfaces(),
                (self, method, arguments) -> method.invoke(target, arguments));
        long sum = 0;
        for (int batch = 0; batch < 100; batch++) {
            Method deposit = type.getMethod("deposit", int.class, String.class);
            for (int step = 0; step < 20; step++) {
                Object account = constructor.newInstance(step + batch);
                sum += (int) deposit.invoke(account, round, "rent");
                balance.setInt(account, balance.getInt(account) * 3);
                sum += (int) balance.get(account) + proxy.applyAsInt(step);
            }
        }
        return sum;
    }

    public static void main(String[] args) throws ReflectiveOperationException {
        int rounds = args.length > 0 ? Integer.parseInt(args[0]) : 200;
        long checksum = 0;
        for (int round = 0; round < rounds; round++) checksum = checksum * 31 + run(round);
        System.out.println("Reflecting " + checksum);
    }
}
