import java.util.Vector;

/** Java 1.1, so that any compiler takes it. Old targets get subroutines, class$ and access$ methods. */
public class Antique {
    interface Voice { String sound(); }

    abstract static class Animal implements Voice {
        public String toString() { return getClass().getName() + " says " + sound(); }
    }

    private int count;

    class Counter extends Animal {
        public String sound() { return "number " + ++count; }
    }

    static int guarded(int value) {
        try {
            synchronized (Antique.class) { return 10 / value; }
        } catch (ArithmeticException failure) {
            return -1;
        } finally {
            System.out.println("finally " + value);
        }
    }

    public static void main(final String[] args) {
        Vector animals = new Vector();
        animals.addElement(new Antique().new Counter());
        animals.addElement(new Animal() { public String sound() { return "length " + args.length; } });
        System.out.println(animals + " " + guarded(0) + " " + guarded(5));
    }
}
