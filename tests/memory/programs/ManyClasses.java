import java.lang.classfile.*;
import java.lang.constant.*;
import java.lang.invoke.MethodHandles;

/** Defines, runs and drops 10,000 classes of 60 KB in loaders of their own, and as many hidden ones. */
public class ManyClasses extends ClassLoader {
    static int runs;

    public static void count() { runs++; }

    public static void main(String[] args) throws Exception {
        byte[] bytes = ClassFile.of().build(ClassDesc.of("Dropped"), type -> {
            type.constantPool().utf8Entry("x".repeat(60_000));
            type.withMethodBody("<clinit>", ConstantDescs.MTD_void, ClassFile.ACC_STATIC,
                    code -> code.invokestatic(ClassDesc.of("ManyClasses"), "count", ConstantDescs.MTD_void).return_());
        });
        for (int i = 0; i < 10_000; i++) {
            ManyClasses loader = new ManyClasses();
            loader.defineClass("Dropped", bytes, 0, bytes.length);
            Class.forName("Dropped", true, loader);
            MethodHandles.lookup().defineHiddenClass(bytes, true);
        }
        System.out.println(runs);
    }
}
