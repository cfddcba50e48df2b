import java.util.Random;

// Interface calls that meet six classes, some through default methods.
public class ManyReceivers {
    interface Stage {
        int apply(int value);

        default int cost() { return 1; }
    }

    record Add(int amount) implements Stage {
        public int apply(int value) { return value + amount; }
    }

    record Scale(int factor) implements Stage {
        public int apply(int value) { return value * factor; }
        public int cost() { return 3; }
    }

    record Rotate(int bits) implements Stage {
        public int apply(int value) { return Integer.rotateLeft(value, bits); }
    }

    record Both(Stage first, Stage second) implements Stage {
        public int apply(int value) { return second.apply(first.apply(value)); }
        public int cost() { return first.cost() + second.cost(); }
    }

    public static void main(String[] args) {
        int rounds = args.length > 0 ? Integer.parseInt(args[0]) : 12000;
        Random random = new Random(3);
        Stage[] stages = new Stage[10_000];
        for (int i = 0; i < stages.length; i++) {
            stages[i] = switch (i / 3 % 6) {
                case 0 -> new Add(random.nextInt());
                case 1 -> new Scale(random.nextInt() | 1);
                case 2 -> new Rotate(random.nextInt(32));
                case 3 -> new Both(stages[i - 4], stages[i - 7]);
                case 4 -> value -> ~value;
                default -> Integer::reverseBytes;
            };
        }
        int value = 1;
        for (int round = 0; round < rounds; round++) {
            for (Stage stage : stages) value = stage.apply(value) + stage.cost();
        }
        System.out.println(value);
    }
}
