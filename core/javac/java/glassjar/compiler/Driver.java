package glassjar.compiler;

import com.sun.tools.javac.api.MultiTaskListener;
import com.sun.tools.javac.comp.ObservedLower;
import com.sun.tools.javac.comp.ObservedResolve;
import com.sun.tools.javac.file.JavacFileManager;
import com.sun.tools.javac.jvm.ObservedGen;
import com.sun.tools.javac.main.Main;
import com.sun.tools.javac.util.Context;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import javax.tools.JavaFileManager;

/**
 * Runs javac and writes a report of what it decided. These classes are patched into jdk.compiler.
 *
 * <p>A command is the report's path, then javac's arguments. Given none, the driver stays warm: each line of its input
 * names a file that holds a command, with NUL between its words, and it answers with javac's exit code as one byte.
 * Before that byte comes {@link #RUNS_PROCESSORS} if the command runs annotation processors, after which this VM is not
 * to be trusted with another. javac's messages go to standard error, and so does what a processor prints.
 */
public final class Driver {
    private static final int RUNS_PROCESSORS = 'P';

    private Driver() {}

    public static void main(String[] command) throws IOException {
        if (command.length > 0) System.exit(compile(command, OutputStream.nullOutputStream()));
        BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        PrintStream answers = System.out;
        System.setOut(System.err);
        System.setIn(InputStream.nullInputStream());
        for (String file; (file = requests.readLine()) != null; answers.flush()) {
            // A VM that comes from a snapshot booted in another folder.
            String folder = Path.of("").toAbsolutePath().toString();
            System.setProperty("user.dir", folder);
            System.setProperty("user.home", folder);
            answers.write(compile(Files.readString(Path.of(file)).split("\0"), answers));
        }
    }

    private static int compile(String[] command, OutputStream answers) throws IOException {
        List<String> arguments = new ArrayList<>(Arrays.asList(command).subList(1, command.length));
        List<String> processors = Processors.of(arguments);
        if (processors.isEmpty()) Collections.replaceAll(arguments, "-proc:full", "-proc:none");
        boolean runsProcessors = arguments.contains("-proc:full");
        if (runsProcessors) {
            answers.write(RUNS_PROCESSORS);
            answers.flush();
        }

        Context context = new Context();
        Report report = new Report();
        Calls calls = new Calls(context, report);
        JavacFileManager.preRegister(context);
        ObservedLog.install(context, report, runsProcessors ? List.of() : processors);
        PastedSources.install(context);
        ObservedResolve.install(context, calls);
        ObservedLower.install(context, calls);
        ObservedGen.install(context, calls);
        MultiTaskListener.instance(context).add(calls);

        PrintWriter messages = new PrintWriter(System.err, true, StandardCharsets.UTF_8);
        Main.Result result = new Main("javac", messages).compile(arguments.toArray(new String[0]), context);
        context.get(JavaFileManager.class).close();
        messages.flush();
        Files.write(Path.of(command[0]), report.toJson().getBytes(StandardCharsets.UTF_8));
        return result.exitCode;
    }
}
