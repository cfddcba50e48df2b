public class Garage {
    public static void main(String[] args) {
        Vehicle ride = new Bike();
        IO.println(ride.kind());
        IO.println(ride.wheels);
        IO.println(ride.sound());
        IO.println(((Bike) ride).wheels);
        Vehicle nothing = null;
        IO.println(nothing.kind());
    }
}

class Vehicle {
    int wheels = 4;
    static String kind() { return "vehicle"; }
    String sound() { return "vroom"; }
}

class Bike extends Vehicle {
    int wheels = 2;
    static String kind() { return "bike"; }
    @Override
    String sound() { return "ring"; }
}
