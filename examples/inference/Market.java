public class Market {
    public static void main(String[] args) {
        Apple apple = new Apple();
        Pear pear = new Pear();
        sell(first(apple, pear));
        sell(first(apple, apple));
        resell(apple);
    }

    static <T> T first(T one, T other) {
        return one;
    }

    static <T> void resell(T item) { sell(item); }

    static void sell(Apple a) {
        IO.println("an apple");
    }

    static void sell(Fruit f) {
        IO.println("a fruit");
    }

    static void sell(Object o) {
        IO.println("something");
    }
}

class Fruit {}
class Apple extends Fruit {}
class Pear extends Fruit {}
