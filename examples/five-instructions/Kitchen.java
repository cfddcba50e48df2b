public class Kitchen {
    public static void main(String[] args) {
        // invokestatic: there is no object.
        open();

        // invokespecial: exactly this constructor.
        Kettle kettle = new Kettle();

        // invokevirtual: the variable's type is a class.
        kettle.fill();

        // invokeinterface: its type is an interface.
        Appliance appliance = kettle;
        appliance.switchOn();

        // invokedynamic: makes an object for the lambda.
        Appliance toaster = () -> IO.println("toasting");
        toaster.switchOn();
    }

    static void open() { IO.println("kitchen open"); }
}

interface Appliance {
    void switchOn();
}

class Kettle implements Appliance {
    void fill() { IO.println("filling"); }

    @Override
    public void switchOn() { IO.println("boiling"); }
}
