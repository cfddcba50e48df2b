// jars: groovy-all-*-indy
import groovy.lang.GroovyShell;
import org.codehaus.groovy.control.CompilerConfiguration;

// Groovy compiles a script, whose closures and dynamic calls link through invokedynamic.
public class GroovyPayroll {
    static final String SCRIPT = """
        class Employee {
            String name, team
            int hours
            def rate
            def pay() { hours > 40 ? 40 * rate + (hours - 40) * rate * 1.5 : hours * rate }
        }
        def checksum = 0
        rounds.times { round ->
            def staff = (1..2000).collect {
                new Employee(name: "e$it", team: "t${it % 17}", hours: 30 + (it + round) % 20, rate: 12.5 + it % 9)
            }
            def costs = staff.groupBy { it.team }.collectEntries { team, members -> [team, members.sum { it.pay() }] }
            checksum += costs.values().max() + staff.findAll { it.name.endsWith('7') }.sort { it.pay() }.last().hours
        }
        checksum
        """;

    public static void main(String[] args) {
        int rounds = args.length > 0 ? Integer.parseInt(args[0]) : 20;
        CompilerConfiguration settings = new CompilerConfiguration();
        settings.getOptimizationOptions().put("indy", true);
        GroovyShell shell = new GroovyShell(settings);
        shell.setVariable("rounds", rounds);
        System.out.println(shell.evaluate(SCRIPT));
    }
}
