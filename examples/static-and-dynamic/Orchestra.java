public class Orchestra {
    public static void main(String[] args) {
        // Declared an Instrument, but it is a Violin.
        Instrument soloist = new Violin();

        // A static method follows the declared type.
        soloist.section();

        // An overridden method follows the object.
        soloist.play();

        // An overload follows the argument's declared type.
        Object pitch = Integer.valueOf(440);
        soloist.tune(pitch);

        // Widening to int comes before boxing to Character,
        // and an Instrument has no sound(char).
        char note = 'A';
        soloist.sound(note);
    }
}

class Instrument {
    static void section() {
        IO.println("Instrument.section()");
    }

    void play() {
        IO.println("Instrument.play()");
    }

    void tune(Object pitch) {
        IO.println("Instrument.tune(Object)");
    }

    void tune(Integer hertz) {
        IO.println("Instrument.tune(Integer)");
    }

    void sound(int key) {
        IO.println("Instrument.sound(int)");
    }

    void sound(Character note) {
        IO.println("Instrument.sound(Character)");
    }
}

class Violin extends Instrument {
    static void section() {
        IO.println("Violin.section()");
    }

    @Override
    void play() {
        IO.println("Violin.play()");
    }

    void sound(char note) {
        IO.println("Violin.sound(char)");
    }
}
