import java.lang.invoke.*;

/** A comment lists what the compiler must decide about the call on its line, in order. */
public class Grounds {
    static final int HOT = 20_000;
    static final MutableCallSite SITE = new MutableCallSite(handle("one"));
    static final MethodHandle INVOKER = SITE.dynamicInvoker();

    interface Shape { int sides(); }
    static class Square implements Shape { public int sides() { return 4; } }
    static class Circle implements Shape {
        static Shape make() { return new Circle(); }
        public int sides() { return 0; }
    }

    static class Animal { int legs() { return 4; } }
    static class Bird extends Animal {
        static Animal make() { return new Bird(); }
        int legs() { return 2; }
    }
    static class Fish extends Animal {
        static Animal make() { return new Fish(); }
        int legs() { return 0; }
    }

    static int one() { return 1; }
    static int two() { return 2; }

    static MethodHandle handle(String name) {
        try {
            return MethodHandles.lookup().findStatic(Grounds.class, name, MethodType.methodType(int.class));
        } catch (ReflectiveOperationException missing) {
            throw new AssertionError(missing);
        }
    }

    static int bound() {
        return one(); // => inlined:bound
    }

    static int exact() {
        Animal animal = new Animal();
        return animal.legs(); // => inlined:exact-receiver
    }

    static int legs(Animal animal) {
        return animal.legs(); // => inlined:never-overridden taken-back:class-loaded inlined:guarded taken-back:new-receiver table:many-receivers
    }

    static int sides(Shape shape) {
        return shape.sides(); // => inlined:sole-implementor taken-back:new-receiver inlined:guarded
    }

    static int target() throws Throwable {
        return (int) INVOKER.invokeExact(); // => inlined:constant-target taken-back:target-changed inlined:constant-target
    }

    static long phase(Animal[] animals, Shape[] shapes) throws Throwable {
        long sum = 0;
        for (int i = 0; i < HOT; i++) {
            sum += bound() + exact() + legs(animals[i % animals.length]) + sides(shapes[i % shapes.length]) + target();
        }
        return sum;
    }

    public static void main(String[] args) throws Throwable {
        IO.println(phase(new Animal[] {new Animal()}, new Shape[] {new Square()}));
        SITE.setTarget(handle("two"));
        Shape[] shapes = {new Square(), Circle.make()};
        IO.println(phase(new Animal[] {new Animal(), Bird.make()}, shapes));
        IO.println(phase(new Animal[] {new Animal(), Bird.make(), Fish.make()}, shapes));
    }
}
