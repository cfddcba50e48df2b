public class Launch {
    public static void main(String[] args) {
        new Rocket();
        IO.print(" ");
        new Rocket();
        IO.println();
    }
}

class Craft {
    static { IO.print("A"); }

    Craft() { IO.print("B"); }
}

class Rocket extends Craft {
    static { IO.print("C"); }

    Rocket() { IO.print("D"); }

    { IO.print("E"); }
}
