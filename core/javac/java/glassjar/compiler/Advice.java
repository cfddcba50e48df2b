package glassjar.compiler;

import com.sun.tools.javac.code.Symbol.ClassSymbol;
import com.sun.tools.javac.code.Symtab;
import com.sun.tools.javac.comp.Check;
import com.sun.tools.javac.tree.EndPosTable;
import com.sun.tools.javac.util.Context;
import com.sun.tools.javac.util.DiagnosticSource;
import com.sun.tools.javac.util.JCDiagnostic;
import com.sun.tools.javac.util.Log;
import com.sun.tools.javac.util.Name;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Stands between javac and its log. Where the fault lies in how text was saved or copied, it names that cause in place
 * of the errors that follow from it. It also lets a file's name be anything, as the {@code java} launcher does.
 */
final class Advice extends Log.DiagnosticHandler {
    private static final String CURLY_DOUBLE = "\u201C\u201D\u201E\u201F";
    private static final String CURLY_SINGLE = "\u2018\u2019\u201A\u201B";
    private static final String DASHES = "\u2010\u2011\u2012\u2013\u2014\u2212";
    private static final int WHOLE_FILE = Integer.MAX_VALUE;

    private final Context context;
    /** Those on the class path that may not run, until they have been named. */
    private List<String> idleProcessors;
    /** For each file that has had such a fault, the last line that needs no further word. */
    private final Map<String, Long> explained = new HashMap<>();

    Advice(Context context, Log log, List<String> idleProcessors) {
        log.super();
        this.idleProcessors = idleProcessors;
        this.context = context;
    }

    @Override
    public void report(JCDiagnostic diagnostic) {
        int position = (int) diagnostic.getPosition();
        switch (diagnostic.getCode()) {
            case "compiler.err.class.public.should.be.in.file", "compiler.err.bad.file.name",
                    "compiler.note.preview.recompile" -> {}
            case "compiler.err.illegal.char.for.encoding" -> explain(diagnostic, position, WHOLE_FILE,
                    say("javac-not-utf8", diagnostic.getArgs()[0]));
            case "compiler.err.illegal.char" -> explainCharacter(diagnostic, position);
            case "compiler.err.unclosed.str.lit" -> explainCharacter(diagnostic, laterInLine(diagnostic, CURLY_DOUBLE));
            case "compiler.err.unclosed.char.lit" ->
                    explainCharacter(diagnostic, laterInLine(diagnostic, CURLY_SINGLE));
            case "compiler.err.duplicate.class" -> explainDuplicate(diagnostic);
            case "compiler.err.cant.resolve", "compiler.err.cant.resolve.args", "compiler.err.cant.resolve.location",
                    "compiler.err.cant.resolve.location.args", "compiler.err.doesnt.exist" -> {
                nameIdleProcessors();
                passOn(diagnostic);
            }
            default -> passOn(diagnostic);
        }
    }

    static JCDiagnostic.Error saying(String message) {
        return new JCDiagnostic.Error("compiler", "proc.messager", message);
    }

    private void passOn(JCDiagnostic diagnostic) {
        if (diagnostic.getSource() == null || !explained.containsKey(diagnostic.getSource().getName())) {
            prev.report(diagnostic);
        }
    }

    private void explain(JCDiagnostic diagnostic, int position, long lastLine, String message) {
        String file = diagnostic.getSource().getName();
        if (explained.getOrDefault(file, 0L) >= lastLine) return;
        explained.put(file, lastLine);
        reword(diagnostic, new OneCharacter(position), message);
    }

    private void explainCharacter(JCDiagnostic diagnostic, int position) {
        DiagnosticSource source = diagnostic.getDiagnosticSource();
        String message = position < 0 ? null
                : about(source.getLine(position).charAt(source.getColumnNumber(position, false) - 1));
        if (message == null) {
            passOn(diagnostic);
        } else {
            explain(diagnostic, position, diagnostic.getLineNumber(), message);
        }
    }

    /** What is not found may be what a processor would have written. */
    private void nameIdleProcessors() {
        for (String name : idleProcessors) warnOfProcessor(name);
        idleProcessors = List.of();
    }

    private void warnOfProcessor(String name) {
        String message = say("javac-idle-processor", name);
        prev.report(JCDiagnostic.Factory.instance(context).warning(null, null, null, "proc.messager", message));
    }

    private void explainDuplicate(JCDiagnostic diagnostic) {
        Name name = (Name) diagnostic.getArgs()[0];
        ClassSymbol first = Check.instance(context).getCompiled(Symtab.instance(context).unnamedModule, name);
        if (first == null || first.sourcefile == null) {
            passOn(diagnostic);
            return;
        }
        reword(diagnostic, diagnostic.getDiagnosticPosition(),
                say("javac-duplicate-class", name, first.sourcefile.getName()));
    }

    private void reword(JCDiagnostic diagnostic, JCDiagnostic.DiagnosticPosition position, String message) {
        prev.report(JCDiagnostic.Factory.instance(context)
                .error(null, diagnostic.getDiagnosticSource(), position, saying(message)));
    }

    /** Null for a character that neither a web page, a word processor nor an input method puts in place of Java's. */
    private String about(char found) {
        String number = "%04X".formatted((int) found);
        if (CURLY_DOUBLE.indexOf(found) >= 0) return say("javac-curly-quote", number, found, '"');
        if (CURLY_SINGLE.indexOf(found) >= 0) return say("javac-curly-quote", number, found, '\'');
        if (DASHES.indexOf(found) >= 0) return say("javac-dash", number, found);
        if (found >= '\uFF01' && found <= '\uFF5E') {
            return say("javac-full-width", number, found, (char) (found - '\uFF01' + '!'));
        }
        if (Character.isSpaceChar(found)) {
            return say(Character.isWhitespace(found) ? "javac-unusual-space" : "javac-no-break-space", number);
        }
        return Character.getType(found) == Character.FORMAT ? say("javac-invisible-character", number) : null;
    }

    private String say(String id, Object... arguments) {
        return Wording.say(context, id, arguments);
    }

    /** The last of {@code wanted} between the diagnostic and the end of its line; -1 if there is none. */
    private static int laterInLine(JCDiagnostic diagnostic, String wanted) {
        DiagnosticSource source = diagnostic.getDiagnosticSource();
        int position = (int) diagnostic.getPosition();
        String line = source.getLine(position);
        int start = source.getColumnNumber(position, false) - 1;
        for (int index = line.length() - 1; index > start; index--) {
            if (wanted.indexOf(line.charAt(index)) >= 0) return position + index - start;
        }
        return -1;
    }

    private static final class OneCharacter extends JCDiagnostic.SimpleDiagnosticPosition {
        OneCharacter(int position) {
            super(position);
        }

        @Override
        public int getEndPosition(EndPosTable table) {
            return getStartPosition() + 1;
        }
    }
}
