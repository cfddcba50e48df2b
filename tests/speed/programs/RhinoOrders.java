// jars: js
import org.mozilla.javascript.Context;
import org.mozilla.javascript.Scriptable;

// Rhino compiles a script to classes, which groups, sorts and serialises orders.
public class RhinoOrders {
    static final String SCRIPT = """
        function Order(id) {
          this.customer = "c" + id * 7919 % 211;
          this.lines = [];
          for (var i = 0; i <= id % 5; i++) this.lines.push({ item: "item-" + (id + i) % 97, cents: id * i % 1000 });
        }
        Order.prototype.total = function () { return this.lines.reduce((sum, line) => sum + line.cents, 0); };

        function report(round) {
          var orders = [], totals = {};
          for (var id = 0; id < 2000; id++) orders.push(new Order(id + round));
          orders.sort((a, b) => a.total() - b.total());
          orders.forEach(order => { totals[order.customer] = (totals[order.customer] || 0) + order.total(); });
          var text = JSON.stringify(orders.slice(-300)).replace(/item-(\\d+)/g, (all, number) => number);
          return JSON.parse(text).length + text.length + Object.keys(totals).map(key => totals[key]).join().length;
        }
        var checksum = 0;
        for (var round = 0; round < rounds; round++) checksum += report(round);
        checksum;
        """;

    public static void main(String[] args) {
        int rounds = args.length > 0 ? Integer.parseInt(args[0]) : 12;
        try (Context context = Context.enter()) {
            context.setLanguageVersion(Context.VERSION_ES6);
            Scriptable scope = context.initStandardObjects();
            scope.put("rounds", scope, rounds);
            System.out.println(Context.toString(context.evaluateString(scope, SCRIPT, "orders.js", 1, null)));
        }
    }
}
