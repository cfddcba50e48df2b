public class Roll {
    static void greet(String word, String name) {
        IO.println(word + " " + name);
    }

    public static void main(String[] words) {
        String name = IO.readln("Who? ");
        for (String word : words) greet(word, name);
        IO.println(IO.readln());
    }
}
