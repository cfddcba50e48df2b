import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

// Fifty lines of the kind that a learner writes.
public class Library {
    interface Lendable {
        int days();

        default String terms() { return "for " + days() + " days"; }
    }

    abstract static class Item implements Lendable {
        final String title;

        Item(String title) { this.title = title; }

        @Override public String toString() { return title + " " + terms(); }
    }

    static class Book extends Item {
        Book(String title) { super(title); }

        @Override public int days() { return 21; }
    }

    static class Film extends Item {
        Film(String title) { super(title); }

        @Override public int days() { return 3; }
    }

    record Loan(String reader, Item item) {}

    public static void main(String[] args) {
        List<Loan> loans = new ArrayList<>();
        loans.add(new Loan("Ada", new Book("Flatland")));
        loans.add(new Loan("Alan", new Film("Metropolis")));
        loans.add(new Loan("Ada", new Film("Nosferatu")));
        loans.sort(Comparator.comparing(loan -> loan.item().title));
        Map<String, Integer> counts = new TreeMap<>();
        for (Loan loan : loans) {
            counts.merge(loan.reader(), 1, Integer::sum);
            System.out.println(loan.reader() + " borrows " + loan.item());
        }
        System.out.println(counts);
    }
}
