import java.util.function.Supplier;

public class Harbor {
    public static void main(String[] args) {
        Vessel vessel = new Ferry();
        vessel.load('7');
        Supplier<String> horn = () -> vessel.horn();
        System.out.println("The horn goes " + horn.get() + " " + args.length);
    }
}

class Vessel {
    void load(int crates) { System.out.println("Vessel.load(int)"); }
    void load(Character mark) { System.out.println("Vessel.load(Character)"); }
    String horn() { return "toot"; }
}

class Ferry extends Vessel {
    @Override void load(int crates) { System.out.println("Ferry.load(int)"); }
    void load(char mark) { System.out.println("Ferry.load(char)"); }
    @Override String horn() { return "hooonk"; }
}
