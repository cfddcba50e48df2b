public class Kennel {
    public static void main(String[] args) {
        Dog mine = new Dog("Rex");
        Dog yours = mine;
        rename(yours);
        replace(mine);
        mine.bark();
    }

    static void rename(Dog dog) { dog.name = "Max"; }

    static void replace(Dog dog) {
        dog = new Dog("Bella");
        dog.bark();
    }
}

class Dog {
    String name;

    Dog(String name) { this.name = name; }

    void bark() { IO.println(name + " barks"); }
}
