public class Shop {
    public static void main(String[] args) {
        for (int cut : new int[] {10, 25}) {
            // Makes an object that remembers cut.
            // The body does not run yet.
            Offer offer = price -> price - cut;

            // An ordinary interface call runs the body.
            IO.println(offer.apply(100));
        }

        // A method reference needs no body of its own.
        Offer half = Shop::halve;
        IO.println(half.apply(100));
    }

    static int halve(int price) { return price / 2; }
}

interface Offer {
    int apply(int price);
}
