package glassjar.compiler;

import com.sun.tools.javac.util.JCDiagnostic;
import java.util.ArrayList;
import java.util.List;

/** What {@code SourceAccount} reads. It holds codes and operands: the only prose is the diagnostics' messages. */
final class Report {
    /** A diagnostic that javac printed. */
    static final class Problem {
        final JCDiagnostic diagnostic;
        final Json entry;
        /** The call that it refuses, if it is about one. */
        Resolution call;

        Problem(JCDiagnostic diagnostic, Json entry) {
            this.diagnostic = diagnostic;
            this.entry = entry;
        }
    }

    final List<Problem> problems = new ArrayList<>();
    /** For each class, the accounts of its instructions. */
    final Json classes = new Json();
    /** The accounts of calls that have no instruction. */
    final List<Json> unplaced = new ArrayList<>();
    final List<Json> fields = new ArrayList<>();
    /** A fix for each top-level class that has no main. */
    final List<Json> mains = new ArrayList<>();
    final List<String> files = new ArrayList<>();

    void add(JCDiagnostic diagnostic, Json entry) {
        problems.add(new Problem(diagnostic, entry));
    }

    String toJson() {
        List<Json> diagnostics = new ArrayList<>();
        for (Problem problem : problems) diagnostics.add(problem.entry);
        return new Json().with("diagnostics", diagnostics).with("classes", classes).with("files", files)
                .with("unplaced", unplaced).with("fields", fields).with("mains", mains).toString();
    }
}
