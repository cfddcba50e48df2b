public class Bakery {
    public static void main(String[] args) {
        Bread order = new Bagel();
        order.bake();
    }
}

class Bread {
    void bake() {
        shape();
        IO.println("into the oven");
    }

    void shape() { IO.println("a loaf"); }
}

class Bagel extends Bread {
    @Override
    void bake() {
        super.bake();
        IO.println("sesame on top");
    }

    @Override
    void shape() { IO.println("a ring"); }
}
