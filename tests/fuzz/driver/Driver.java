package driver;

import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;

/** Defines each class that comes on standard input, and calls all that it declares. */
public final class Driver extends ClassLoader implements Runnable {
    private static final OutputStream REPORTS = new FileOutputStream(FileDescriptor.out);
    private static final long STACK_BYTES = 128 << 10;

    private final byte[] input;

    private Driver(byte[] input) {
        super(null);
        this.input = input;
    }

    public static void main(String[] arguments) throws IOException {
        DataInputStream inputs = new DataInputStream(System.in);
        System.setIn(new ByteArrayInputStream(new byte[0]));
        while (true) {
            byte[] input = new byte[inputs.readUnsignedShort()];
            inputs.readFully(input);
            // A thread that was stopped may still hold the last one's lock.
            System.setOut(new PrintStream(OutputStream.nullOutputStream()));
            System.setErr(System.out);
            new Thread(null, new Driver(input), "input", STACK_BYTES).start();
        }
    }

    /** The classes that an input was compiled with. */
    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        try (FileInputStream file = new FileInputStream("/seeds/".concat(name).concat(".class"))) {
            byte[] bytes = file.readAllBytes();
            return defineClass(name, bytes, 0, bytes.length);
        } catch (IOException missing) {
            throw new ClassNotFoundException(name);
        }
    }

    @Override
    public void run() {
        try {
            Class<?> type = defineClass(null, input, 0, input.length);
            Method[] methods = type.getDeclaredMethods();
            REPORTS.write('v');
            Object instance = null;
            for (Constructor<?> constructor : type.getDeclaredConstructors()) {
                Object made = call(constructor, instance);
                if (made != null) instance = made;
            }
            for (Method method : methods) call(method, instance);
        } catch (Throwable refused) {
            // A class may be refused in any way that Java has.
        }
    }

    private static Object call(Executable target, Object instance) {
        Class<?>[] types = target.getParameterTypes();
        Object[] arguments = new Object[types.length];
        for (int i = 0; i < types.length; i++) arguments[i] = valueOf(types[i], instance);
        try {
            target.setAccessible(true);
            return target instanceof Method method
                    ? method.invoke(instance, arguments)
                    : ((Constructor<?>) target).newInstance(arguments);
        } catch (InvocationTargetException thrown) {
            // That of a NullPointerException is worked out from the bytecode.
            thrown.getCause().getMessage();
            return null;
        } catch (ReflectiveOperationException | RuntimeException refused) {
            return null;
        }
    }

    private static Object valueOf(Class<?> type, Object instance) {
        if (type.isArray()) return Array.newInstance(type.getComponentType(), 3);
        if (type == boolean.class) return true;
        if (type == char.class) return 'c';
        if (type.isPrimitive()) return (byte) 3;
        if (type.isInstance(instance)) return instance;
        return type.isInstance("text") ? "text" : null;
    }
}
