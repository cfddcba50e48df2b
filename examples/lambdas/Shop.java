public class Shop {
    public static void main(String[] args) {
        Offer small = discount(10);
        Offer large = discount(25);
        IO.println(small.apply(100));
        IO.println(large.apply(100));

        IO.print("same object: ");
        IO.println(small == large);
        IO.print("same class: ");
        IO.println(small.getClass() == large.getClass());
    }

    static Offer discount(int cut) {
        return price -> price - cut;
    }
}

interface Offer {
    int apply(int price);
}
