public class Airport {
    public static void main(String[] args) {
        try {
            board();
        } catch (Delay e) {
            IO.println("wait");
        } catch (RuntimeException e) {
            IO.println("go home");
        }
    }

    static void board() {
        try {
            check();
        } catch (Strike e) {
            rebook();
        } finally {
            IO.println("gate closed");
        }
    }

    static void check() {
        RuntimeException trouble = new Fog();
        throw trouble;
    }

    static void rebook() { IO.println("rebook"); }
}

class Delay extends RuntimeException {}
class Fog extends Delay {}
class Strike extends Delay {}
