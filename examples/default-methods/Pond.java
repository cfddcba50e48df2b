public class Pond {
    public static void main(String[] args) {
        Swimmer otter = new Otter();
        otter.move();

        Swimmer dog = new Dog();
        dog.move();

        Swimmer duck = new Duck();
        duck.move();
    }
}

interface Swimmer {
    default void move() { IO.println("swims"); }
}

interface Diver extends Swimmer {
    @Override
    default void move() { IO.println("dives"); }
}

interface Flyer {
    default void move() { IO.println("flies"); }
}

class Walker {
    public void move() { IO.println("walks"); }
}

class Otter implements Swimmer, Diver {}

class Dog extends Walker implements Swimmer {}

class Duck implements Swimmer, Flyer {
    @Override
    public void move() { Flyer.super.move(); }
}
