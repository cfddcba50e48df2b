public class Station {
    public static void main(String[] args) {
        IO.println(announce("Oslo", 4));
        IO.println(announce("Bergen", 9));
        IO.println("Mind " + "the gap");
    }

    static String announce(String city, int track) {
        return "To " + city + " from track " + track;
    }
}
