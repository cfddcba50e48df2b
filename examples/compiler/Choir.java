public class Choir {
    public static void main(String[] args) {
        Singer[] singers = {new Singer()};
        IO.println("one class: " + rehearse(singers));

        singers = new Singer[] {new Singer(), Tenor.arrive()};
        IO.println("two classes: " + rehearse(singers));

        singers = new Singer[] {new Singer(), Tenor.arrive(), Alto.arrive(), Bass.arrive()};
        IO.println("four classes: " + rehearse(singers));
    }

    static int rehearse(Singer[] singers) {
        int total = 0;
        for (int turn = 0; turn < 30_000; turn++) {
            total += singers[turn % singers.length].pitch();
        }
        return total;
    }
}

class Singer {
    int pitch() { return 440; }
}

class Tenor extends Singer {
    static Singer arrive() { return new Tenor(); }
    @Override int pitch() { return 262; }
}

class Alto extends Singer {
    static Singer arrive() { return new Alto(); }
    @Override int pitch() { return 349; }
}

class Bass extends Singer {
    static Singer arrive() { return new Bass(); }
    @Override int pitch() { return 131; }
}
