package glassjar.compiler;

import com.sun.tools.javac.util.Context;
import com.sun.tools.javac.util.JavacMessages;
import com.sun.tools.javac.util.Options;
import java.text.MessageFormat;
import java.util.Arrays;
import java.util.Locale;

/** The language of one compilation, from the options that javac/wording.cpp gives. The default locale stays as it is. */
final class Wording {
    private static final String PREFIX = "glassjar.";

    private Wording() {}

    /** javac is English in a language for which it has no messages. */
    static void followLanguage(Context context) {
        Options.instance(context).whenReady(options -> {
            String tag = options.get(PREFIX + "language");
            if (tag != null && !tag.equals("en")) {
                JavacMessages.instance(context).setCurrentLocale(Locale.forLanguageTag(tag));
            }
        });
    }

    /** A message of messages/en/javac.po. Where the driver runs by itself, that is only its id and its arguments. */
    static String say(Context context, String id, Object... arguments) {
        String text = Options.instance(context).get(PREFIX + id);
        return text == null ? id + " " + Arrays.toString(arguments)
                            : MessageFormat.format(text.replace("'", "''"), arguments);
    }
}
