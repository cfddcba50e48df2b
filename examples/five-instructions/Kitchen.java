public class Kitchen {
    public static void main(String[] args) {
        open();
        Kettle kettle = new Kettle();
        kettle.fill();

        Appliance appliance = kettle;
        appliance.switchOn();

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
