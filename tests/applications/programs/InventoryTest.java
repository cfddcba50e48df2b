import static org.junit.Assert.assertEquals;

import org.junit.Before;
import org.junit.Ignore;
import org.junit.Test;
import org.junit.runner.JUnitCore;
import org.junit.runner.Result;

/** Has tests that pass, one that fails and one that is ignored, so that JUnit reports each kind. */
public class InventoryTest {
    private final Inventory inventory = new Inventory();

    @Before
    public void stock() {
        inventory.add("nails", 40, Inventory.Unit.PIECE);
    }

    @Test(timeout = 600_000)
    public void addsUp() {
        assertEquals(42, inventory.add("screws", 2, Inventory.Unit.PIECE).total(Inventory.Unit.PIECE), 0);
    }

    @Test(expected = IllegalArgumentException.class)
    public void refusesDebts() {
        inventory.add("oil", -1, Inventory.Unit.LITRE);
    }

    @Test
    public void fails() {
        assertEquals("bolts", inventory.items.getFirst().name);
    }

    @Ignore
    @Test
    public void isIgnored() {
        throw new AssertionError();
    }

    public static void main(String[] args) {
        Result result = JUnitCore.runClasses(InventoryTest.class);
        System.out.println(result.getRunCount() + " run, " + result.getIgnoreCount() + " ignored");
        result.getFailures().forEach(System.out::println);
    }
}
