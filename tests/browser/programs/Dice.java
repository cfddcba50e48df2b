import java.util.*;

public class Dice {
    static class Player {
        int score;
        long when;
    }

    static void roll(Player player) {
        player.score += 1 + (int) (Math.random() * 1000);
        player.when = System.nanoTime();
    }

    public static void main(String[] args) throws Exception {
        Player ann = new Player(), bob = new Player();
        String name = new Scanner(System.in).nextLine();
        Thread other = new Thread(() -> {
            for (int i = 0; i < 50; i++) roll(bob);
        });
        other.start();
        for (int round = 0; round < 20; round++) {
            roll(round < 7 ? ann : bob);
            Thread.sleep(1);
        }
        other.join();
        int sum = 0;
        for (int turn = 0; turn < 300_000; turn++) {
            sum += turn % 7;
        }
        System.out.println(name + " " + ann.score + " " + bob.score + " " + bob.when);
    }
}
