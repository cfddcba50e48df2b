// An invokedynamic instruction whose bootstrap method throws.
import java.lang.classfile.ClassFile;
import java.lang.constant.ClassDesc;
import java.lang.constant.ConstantDescs;
import java.lang.constant.DynamicCallSiteDesc;
import java.lang.invoke.CallSite;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;

public class Unlinkable {
    static CallSite refuse(MethodHandles.Lookup lookup, String name, MethodType type, String plea) {
        throw new IllegalStateException(plea);
    }

    public static void main(String[] args) throws Throwable {
        var bootstrap = ConstantDescs.ofCallsiteBootstrap(
                ClassDesc.of("Unlinkable"), "refuse", ConstantDescs.CD_CallSite, ConstantDescs.CD_String);
        var site = DynamicCallSiteDesc.of(bootstrap, "go", ConstantDescs.MTD_void, "please");
        byte[] bytes = ClassFile.of().build(ClassDesc.of("Hopeful"), type -> type.withMethodBody(
                "ask", ConstantDescs.MTD_void, ClassFile.ACC_STATIC, code -> code.invokedynamic(site).return_()));
        MethodHandles.Lookup lookup = MethodHandles.lookup();
        try {
            lookup.findStatic(lookup.defineClass(bytes), "ask", MethodType.methodType(void.class)).invoke();
        } catch (BootstrapMethodError expected) {
            IO.println(expected.getCause());
        }
    }
}
