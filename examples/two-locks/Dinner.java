import java.util.concurrent.*;

public class Dinner {
    static final Object FORK = new Object();
    static final Object KNIFE = new Object();
    static final CountDownLatch BOTH = new CountDownLatch(2);

    public static void main(String[] args) throws Exception {
        Thread ann = seat("Ann", () -> dine(FORK, KNIFE));
        Thread bao = seat("Bao", () -> dine(KNIFE, FORK));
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

    static Thread seat(String name, Runnable meal) {
        return Thread.ofPlatform().daemon()
            .name(name).start(meal);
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
