public class Orchestra {
    public static void main(String[] args) {
        Instrument soloist = new Violin();
        soloist.section();
        soloist.play();

        Object pitch = Integer.valueOf(440);
        soloist.tune(pitch);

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
