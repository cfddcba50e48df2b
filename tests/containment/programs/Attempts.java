/** Prints how each of a program's attempts ends. */
class Attempts {
    interface Attempt {
        Object make() throws Throwable;
    }

    interface Action {
        void take() throws Throwable;
    }

    static String outcome(Attempt attempt) {
        try {
            return "gave " + attempt.make();
        } catch (Throwable thrown) {
            return "threw " + thrown.getClass().getSimpleName();
        }
    }

    static void ask(String name, Attempt attempt) {
        System.out.println(name + ": " + outcome(attempt));
    }

    static void act(String name, Action action) {
        ask(name, () -> {
            action.take();
            return "nothing";
        });
    }
}
