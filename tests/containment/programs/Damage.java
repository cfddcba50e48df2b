import java.lang.reflect.Method;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.util.zip.Deflater;

/** Gives the library's private fields values of the right class, which the VM must still not believe. */
public class Damage extends Unsafely {
    public static void main(String[] words) {
        ask(words[0], () -> attempt(words[0]));
    }

    static Object attempt(String what) throws Exception {
        long backtrace = offset(Throwable.class, "backtrace");
        Throwable thrown = new NullPointerException();
        switch (what) {
            case "method ids", "offsets in code" -> {
                int[] numbers = (int[]) ((Object[]) UNSAFE.getObject(thrown, backtrace))[0];
                numbers[what.equals("method ids") ? 1 : 2] = 1 << 30;
                return thrown.getMessage();
            }
            case "backtrace" -> {
                UNSAFE.putObject(thrown, backtrace, new long[] {-1});
                return thrown.getStackTrace();
            }
            case "empty method" -> {
                return ((Method) UNSAFE.allocateInstance(Method.class)).getAnnotatedReturnType();
            }
            case "address" -> {
                ByteBuffer buffer = ByteBuffer.allocateDirect(8);
                UNSAFE.putLong(buffer, offset(Buffer.class, "address"), 0x7ffd_0000_1000L);
                return buffer.getLong();
            }
            default -> {
                Deflater deflater = new Deflater();
                Object stream = UNSAFE.getObject(deflater, offset(Deflater.class, "zsRef"));
                UNSAFE.putLong(stream, offset(stream.getClass(), "address"), 0x7ffd_0000_1000L);
                return deflater.getAdler();
            }
        }
    }
}
