package glassjar.compiler;

import com.sun.tools.javac.util.Context;
import com.sun.tools.javac.util.JCDiagnostic;
import com.sun.tools.javac.util.JavacMessages;
import com.sun.tools.javac.util.Log;
import java.util.List;
import java.util.Locale;

/** Prints diagnostics as javac does, and keeps them as data too. */
final class ObservedLog extends Log {
    private final Report report;
    private final JavacMessages messages;

    private ObservedLog(Context context, Report report, List<String> idleProcessors) {
        super(context);
        this.report = report;
        messages = JavacMessages.instance(context);
        Wording.followLanguage(context);
        new Advice(context, this, idleProcessors);
    }

    static void install(Context context, Report report, List<String> idleProcessors) {
        context.put(logKey, (Context.Factory<Log>) c -> new ObservedLog(c, report, idleProcessors));
    }

    @Override
    protected void writeDiagnostic(JCDiagnostic diagnostic) {
        super.writeDiagnostic(diagnostic);
        Json entry = new Json().with("severity", diagnostic.getType().name().toLowerCase(Locale.ROOT))
                .with("message", getDiagnosticFormatter().formatMessage(diagnostic, messages.getCurrentLocale()));
        if (diagnostic.getSource() != null && diagnostic.getPosition() >= 0) {
            int caret = (int) diagnostic.getPosition();
            long start = Math.max(0, diagnostic.getStartPosition());
            entry.with("range", Place.range(diagnostic.getSource().getName(), diagnostic.getLineNumber(),
                    diagnostic.getDiagnosticSource().getColumnNumber(caret, false), start,
                    Math.max(start, diagnostic.getEndPosition())));
        }
        report.add(diagnostic, entry);
    }
}
