import static java.lang.invoke.MethodType.methodType;

import java.lang.invoke.*;

public class Farm {
    static final MethodHandles.Lookup LOOKUP =
        MethodHandles.lookup();
    static final MethodType TYPE =
        methodType(void.class, Object.class);
    static final MutableCallSite SITE =
        new MutableCallSite(TYPE);

    public static void main(String[] args) throws Throwable {
        SITE.setTarget(
            LOOKUP.findStatic(Farm.class, "miss", TYPE));
        MethodHandle call = SITE.dynamicInvoker();

        Object cow = new Cow(), hen = new Hen();
        Object[] animals = {cow, cow, hen, hen, cow};
        for (Object animal : animals) {
            call.invokeExact(animal);
        }
    }

    static void miss(Object animal) throws Throwable {
        IO.println("looking up speak");
        Class<?> seen = animal.getClass();
        MethodHandle speak = LOOKUP
            .findVirtual(seen, "speak", methodType(void.class))
            .asType(TYPE);
        MethodHandle test = LOOKUP
            .findStatic(Farm.class, "is", methodType(
                boolean.class, Class.class, Object.class))
            .bindTo(seen);

        SITE.setTarget(MethodHandles.guardWithTest(
            test, speak, SITE.getTarget()));
        speak.invokeExact(animal);
    }

    static boolean is(Class<?> seen, Object animal) {
        return animal.getClass() == seen;
    }
}

class Cow {
    void speak() { IO.println("moo"); }
}

class Hen {
    void speak() { IO.println("cluck"); }
}
