package glassjar.compiler;

import com.sun.tools.javac.code.Flags;
import com.sun.tools.javac.main.JavaCompiler;
import com.sun.tools.javac.parser.PastedParsers;
import com.sun.tools.javac.tree.JCTree;
import com.sun.tools.javac.tree.JCTree.JCClassDecl;
import com.sun.tools.javac.tree.JCTree.JCCompilationUnit;
import com.sun.tools.javac.util.Context;
import com.sun.tools.javac.util.List;
import com.sun.tools.javac.util.ListBuffer;
import java.io.IOException;
import java.io.InputStream;
import javax.lang.model.SourceVersion;
import javax.tools.JavaFileObject;

/** javac, taking source as people paste and save it: several files in one, bare statements, and any name. */
final class PastedSources extends JavaCompiler {
    private PastedSources(Context context) {
        super(context);
    }

    static void install(Context context) {
        PastedParsers.install(context);
        context.put(compilerKey, (Context.Factory<JavaCompiler>) PastedSources::new);
    }

    @Override
    public List<JCCompilationUnit> parseFiles(Iterable<JavaFileObject> files, boolean force) {
        ListBuffer<JavaFileObject> parts = new ListBuffer<>();
        for (JavaFileObject file : files) {
            JavaFileObject before = log.useSource(file);
            try {
                parts.addAll(partsOf(file));
            } finally {
                log.useSource(before);
            }
        }
        // An error so far is one file's encoding, and the others have theirs to tell.
        List<JCCompilationUnit> units = super.parseFiles(parts, true);
        for (JCCompilationUnit unit : units) {
            for (JCTree tree : unit.defs) {
                if (tree instanceof JCClassDecl type && (type.mods.flags & Flags.IMPLICIT_CLASS) != 0) {
                    type.name = names.fromString(className(type.name.toString()));
                }
            }
        }
        return units;
    }

    private java.util.List<JavaFileObject> partsOf(JavaFileObject file) {
        if (startsWithZero(file)) {
            log.error(0, Advice.saying(Wording.say(context, "javac-looks-like-utf16")));
            return List.nil();
        }
        CharSequence content = readSource(file);
        return content == null ? List.nil() : SourcePart.split(context, file, content.toString());
    }

    private static boolean startsWithZero(JavaFileObject file) {
        try (InputStream bytes = file.openInputStream()) {
            return bytes.read() == 0 || bytes.read() == 0;
        } catch (IOException unreadable) {
            return false;  // javac says so when it reads the file
        }
    }

    /** A compact source file's class is named after the file: "Main (1)" gives Main, and "my-app" my_app. */
    private static String className(String fileName) {
        if (SourceVersion.isIdentifier(fileName) && !SourceVersion.isKeyword(fileName)) return fileName;
        String name = fileName.replaceFirst("(?<=.)[ (.].*", "").replaceAll("\\P{javaJavaIdentifierPart}", "_");
        return SourceVersion.isName(name) ? name : "Main_" + name;
    }
}
