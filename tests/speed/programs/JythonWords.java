// jars: jython antlr3-runtime asm asm-commons asm-util guava icu4j jnr-* jffi jline2 jansi1
import java.util.Properties;
import org.python.util.PythonInterpreter;

// Jython counts words in a tree.
public class JythonWords {
    public static void main(String[] args) {
        int rounds = args.length > 0 ? Integer.parseInt(args[0]) : 60;
        Properties settings = new Properties();
        settings.put("python.import.site", "false");
        settings.put("python.cachedir.skip", "true");
        settings.put("python.console.encoding", "UTF-8");
        PythonInterpreter.initialize(System.getProperties(), settings, args);
        PythonInterpreter python = new PythonInterpreter();
        python.set("rounds", rounds);
        python.exec("""
            class Node(object):
                def __init__(self, key): self.key, self.count, self.sides = key, 1, [None, None]
                def add(self, key):
                    if key == self.key: self.count += 1
                    elif self.sides[key > self.key]: self.sides[key > self.key].add(key)
                    else: self.sides[key > self.key] = Node(key)
                def walk(self):
                    for side in self.sides:
                        if side:
                            for each in side.walk(): yield each
                    yield self
            root = Node('m')
            for i in xrange(rounds * 1000): root.add('%x' % (i * 7919 % 10007))
            print sum(len(node.key) * node.count for node in root.walk())
            """);
    }
}
