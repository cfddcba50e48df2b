public class Studio {
    @SuppressWarnings({"rawtypes", "unchecked"})
    public static void main(String[] args) {
        Printer<String> printer = new Poster();
        printer.print("sale");

        Printer raw = printer;
        try {
            raw.print(42);
        } catch (ClassCastException e) {
            IO.println("refused 42");
        }
    }
}

interface Printer<T> {
    void print(T item);
}

class Poster implements Printer<String> {
    @Override
    public void print(String text) {
        IO.println(text.toUpperCase());
    }
}
