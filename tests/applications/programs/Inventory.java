import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** Java 8, for ecj to compile and for the other programs to work on. */
public class Inventory {
    enum Unit { PIECE, LITRE }

    static class Item {
        String name;
        double amount;
        Unit unit;

        Item(String name, double amount, Unit unit) {
            this.name = name;
            this.amount = amount;
            this.unit = unit;
        }
    }

    final List<Item> items = new ArrayList<>();

    Inventory add(String name, double amount, Unit unit) {
        if (amount < 0) throw new IllegalArgumentException(name + " is " + amount);
        items.add(new Item(name, amount, unit));
        return this;
    }

    double total(Unit unit) {
        Predicate<Item> counts = item -> item.unit == unit;
        double total = 0;
        for (Item item : items) total += counts.test(item) ? item.amount : 0;
        return total;
    }
}
