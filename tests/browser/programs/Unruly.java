import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Field;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Scanner;
import sun.misc.Unsafe;

/** Leaves marks, and then misbehaves as it is told to. */
public class Unruly {
    public static void main(String[] arguments) throws Throwable {
        boolean isClean = System.getProperty("mark") == null && !Files.exists(Path.of("/tmp/mark"));
        System.setProperty("mark", "left");
        Files.writeString(Path.of("/tmp/mark"), "left");
        System.out.println(isClean ? "clean start" : "dirty start");
        switch (new Scanner(System.in).nextLine()) {
            case "print" -> {
                while (true) System.out.println("again and again");
            }
            case "spawn" -> {
                for (int count = 1; ; count++) {
                    Thread.startVirtualThread(Unruly::spin);
                    if (count == 2000) System.out.println("a crowd");
                }
            }
            case "trap" -> trap();
            default -> System.out.println("behaved");
        }
    }

    static void spin() {
        while (true) {}
    }

    /** A handle that lies about its type turns a number into a reference, far outside the VM's memory. */
    static void trap() throws Throwable {
        Field field = Unsafe.class.getDeclaredField("theUnsafe");
        field.setAccessible(true);
        Unsafe unsafe = (Unsafe) field.get(null);
        MethodHandle lying = MethodHandles.lookup().findStatic(Math.class, "abs", MethodType.methodType(int.class, int.class));
        unsafe.putObject(lying, unsafe.objectFieldOffset(MethodHandle.class.getDeclaredField("type")),
                MethodType.methodType(int[].class, int.class));
        System.out.println(((int[]) lying.invokeExact(Integer.MAX_VALUE - 7)).length);
    }
}
