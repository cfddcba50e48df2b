import java.util.concurrent.*;

public class Dinner {
    static final Object FORK = new Object();
    static final Object KNIFE = new Object();
    static final CountDownLatch BOTH = new CountDownLatch(2);

    public static void main(String[] args) throws Exception {
        Thread ann = seat("Ann", FORK, KNIFE);
        Thread bao = seat("Bao", KNIFE, FORK);
        ann.join(1500);
        bao.join(500);
        IO.println("Ann: " + ann.getState());
        IO.println("Bao: " + bao.getState());
    }

    static void dine(Object first, Object second) {
        synchronized (first) {
            meet();
            synchronized (second) { eat(); }
        }
    }

    static void eat() { IO.println("delicious"); }

    static Thread seat(String name,
            Object first, Object second) {
        return Thread.ofPlatform().daemon()
            .name(name)
            .start(() -> dine(first, second));
    }

    static void meet() {
        BOTH.countDown();
        try {
            BOTH.await(1, TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }
}
