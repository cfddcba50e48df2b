import java.util.Random;
import java.util.SplittableRandom;
import java.util.UUID;
import java.util.concurrent.ThreadLocalRandom;

public class Dice {
    public static void main(String[] args) {
        System.out.println(Math.random());
        System.out.println(new Random().nextLong());
        System.out.println(new SplittableRandom().nextLong());
        System.out.println(ThreadLocalRandom.current().nextLong());
        System.out.println(UUID.randomUUID());
    }
}
