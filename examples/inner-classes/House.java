public class House {
    public static void main(String[] args) {
        House house = new House();
        Room room = house.new Room();
        room.enter();
    }

    void light() { IO.println("porch light"); }
    void ring() { IO.println("doorbell"); }

    class Room extends Space {
        void enter() {
            ring();
            light();
        }
    }
}

class Space {
    void light() { IO.println("ceiling light"); }
}
