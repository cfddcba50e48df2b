import static java.lang.classfile.ClassFile.*;
import static java.lang.constant.ConstantDescs.*;

import java.lang.classfile.*;
import java.lang.classfile.attribute.*;
import java.lang.classfile.instruction.DiscontinuedInstruction;
import java.lang.constant.*;
import java.lang.invoke.*;
import java.lang.reflect.InvocationTargetException;
import java.util.*;
import java.util.function.Consumer;

/** Classes that javac would not write. Each case runs twice, since a failure must repeat itself. */
public class LinkageMessages {
    static class Loader extends ClassLoader {
        final Map<String, byte[]> files = new HashMap<>();
        Loader other;

        Loader(String name) { super(name, LinkageMessages.class.getClassLoader()); }

        @Override protected Class<?> findClass(String name) throws ClassNotFoundException {
            byte[] bytes = files.get(name);
            if (bytes != null) return defineClass(name, bytes, 0, bytes.length);
            if (other != null) return other.loadClass(name);
            throw new ClassNotFoundException(name);
        }

        @SafeVarargs final Loader add(String name, int flags, Consumer<ClassBuilder>... parts) {
            files.put(name, ClassFile.of(StackMapsOption.DROP_STACK_MAPS).build(type(name), builder -> {
                builder.withFlags(flags);
                for (var part : parts) part.accept(builder);
            }));
            return this;
        }

        @SafeVarargs final Loader klass(String name, String parent, Consumer<ClassBuilder>... parts) {
            return add(name, ACC_PUBLIC, builder -> {
                builder.withSuperclass(type(parent)).withMethodBody("<init>", MTD_void, ACC_PUBLIC,
                        code -> code.aload(0).invokespecial(type(parent), "<init>", MTD_void).return_());
                for (var part : parts) part.accept(builder);
            });
        }

        @SafeVarargs final Loader face(String name, Consumer<ClassBuilder>... parts) {
            return add(name, ACC_PUBLIC | ACC_INTERFACE | ACC_ABSTRACT, parts);
        }

        void run(String title, Consumer<CodeBuilder> body) { run(title, OBJECT, builder -> {}, body); }

        void run(String title, String parent, Consumer<ClassBuilder> part, Consumer<CodeBuilder> body) {
            klass("Main", parent, part, method("main", ACC_PUBLIC | ACC_STATIC, body));
            String first = attempt(), second = attempt();
            System.out.println(title + ": " + first);
            if (!second.equals(first)) System.out.println("    then: " + second);
        }

        String attempt() {
            try {
                loadClass("Main").getMethod("main").invoke(null);
                return "runs";
            } catch (InvocationTargetException e) {
                return describe(e.getCause());
            } catch (Throwable e) {
                return "before running, " + describe(e);
            }
        }
    }

    public static class OwnError extends LinkageError {
        public OwnError(String message) { super(message); }
    }

    static final String OBJECT = "java.lang.Object";
    static final ClassDesc A = type("A"), B = type("B"), C = type("C"), I = type("I"), SELF = type("LinkageMessages");
    static final MethodTypeDesc TAKES_C = MethodTypeDesc.of(CD_void, C);

    static ClassDesc type(String name) { return ClassDesc.of(name); }
    static Loader loader() { return new Loader("one"); }

    static String describe(Throwable thrown) {
        String text = thrown.toString().replaceAll("@(0x)?[0-9a-f]+", "@");
        return thrown.getCause() == null ? text : text + " <- " + describe(thrown.getCause());
    }

    static Consumer<ClassBuilder> method(String name, int flags, Consumer<CodeBuilder> body) {
        return builder -> builder.withMethodBody(name, MTD_void, flags, body.andThen(CodeBuilder::return_));
    }

    static Consumer<ClassBuilder> m(int flags) { return m(flags, MTD_void); }

    static Consumer<ClassBuilder> m(int flags, MethodTypeDesc type) {
        if ((flags & (ACC_ABSTRACT | ACC_NATIVE)) != 0) return builder -> builder.withMethod("m", type, flags, method -> {});
        return builder -> builder.withMethodBody("m", type, flags, CodeBuilder::return_);
    }

    static Consumer<ClassBuilder> f(int flags) { return builder -> builder.withField("f", CD_int, flags); }
    static Consumer<ClassBuilder> with(ClassElement element) { return builder -> builder.with(element); }

    static Consumer<ClassBuilder> implementing(String... names) {
        return builder -> builder.withInterfaceSymbols(Arrays.stream(names).map(ClassDesc::of).toList());
    }

    static CodeBuilder make(CodeBuilder code, ClassDesc type) {
        return code.new_(type).dup().invokespecial(type, "<init>", MTD_void);
    }

    static void derivation() {
        Consumer<CodeBuilder> useA = code -> code.ldc(A);
        loader().run("missing", useA);
        loader().run("missing element", code -> code.ldc(A.arrayType(2)));
        loader().klass("A", "B").run("missing superclass", useA);
        loader().klass("A", "B").klass("B", "A").run("circle", useA);
        loader().klass("A", "A").run("own superclass", useA);
        loader().face("A", implementing("B")).face("B", implementing("A")).run("circle of interfaces", useA);
        loader().klass("A", "B").face("B").run("extends interface", useA);
        loader().klass("A", OBJECT, implementing("B")).klass("B", OBJECT).run("implements class", useA);
        loader().klass("A", "B", implementing("C")).run("both supertypes missing", useA);
        loader().klass("A", "java.lang.String").run("final superclass", useA);
        loader().klass("A", "B", m(ACC_PUBLIC)).klass("B", OBJECT, m(ACC_PUBLIC | ACC_FINAL)).run("final method", useA);
        loader().klass("A", "p.B").add("p.B", 0).run("hidden superclass", useA);
        loader().klass("A", "p.B").add("p.B", ACC_ABSTRACT).run("hidden abstract superclass", useA);
        loader().klass("A", OBJECT, implementing("p.I")).add("p.I", ACC_INTERFACE | ACC_ABSTRACT).run("hidden interface", useA);
        loader().klass("A", "jdk.internal.loader.Resource").run("unexported superclass", useA);
        loader().klass("A", OBJECT, implementing("sun.nio.ch.Interruptible")).run("unexported interface", useA);
        loader().run("unexported class", code -> code.ldc(type("jdk.internal.misc.Unsafe")));
        loader().add("p.B", 0).run("hidden class", code -> code.ldc(type("p.B").arrayType()));
        var permitsC = with(PermittedSubclassesAttribute.ofSymbols(C));
        loader().klass("A", "B").klass("B", OBJECT, permitsC).run("sealed class", useA);
        loader().klass("A", OBJECT, implementing("I")).face("I", permitsC).run("sealed interface", useA);
        loader().klass("A", OBJECT, implementing("java.lang.constant.ConstantDesc")).run("sealed elsewhere", useA);
        loader().add("A", 0, builder -> builder.withSuperclass(type("p.B"))).klass("p.B", OBJECT, permitsC)
                .run("sealed in another package", useA);
        Loader misnamed = loader().klass("B", OBJECT);
        misnamed.files.put("A", misnamed.files.get("B"));
        misnamed.run("wrong name", useA);
        loader().add("A", ACC_PUBLIC, builder -> builder.withVersion(99, 0)).run("newer version", useA);
    }

    static void members() {
        Consumer<CodeBuilder> virtual = code -> make(code, A).invokevirtual(A, "m", MTD_void);
        Consumer<CodeBuilder> onB = code -> make(code, A).invokevirtual(B, "m", MTD_void);
        Consumer<CodeBuilder> onI = code -> make(code, A).invokeinterface(I, "m", MTD_void);
        Consumer<CodeBuilder> statically = code -> code.invokestatic(A, "m", MTD_void);
        int abstractly = ACC_PUBLIC | ACC_ABSTRACT;
        loader().klass("A", OBJECT).run("no method", virtual);
        loader().add("A", ACC_PUBLIC).run("no constructor", virtual);
        loader().klass("A", OBJECT).run("no field", code -> code.getstatic(A, "f", CD_String.arrayType()));
        loader().klass("A", OBJECT, m(ACC_PRIVATE)).run("private method", virtual);
        loader().klass("p.B", OBJECT, m(ACC_PROTECTED)).klass("A", "p.B").run("protected method", virtual);
        loader().klass("p.B", OBJECT, f(ACC_STATIC)).klass("A", "p.B").run("package field", code -> code.getstatic(A, "f", CD_int));
        loader().klass("A", OBJECT, m(ACC_STATIC)).run("now static", virtual);
        loader().klass("A", OBJECT, m(0)).run("no longer static", statically);
        loader().face("A", m(ACC_PUBLIC | ACC_STATIC)).run("static, now in an interface", statically);
        loader().klass("A", OBJECT, m(ACC_STATIC)).run("static, now in a class", code -> code.invokestatic(A, "m", MTD_void, true));
        loader().klass("A", OBJECT, m(ACC_STATIC | ACC_NATIVE)).run("native", statically);
        loader().klass("A", OBJECT, f(0)).run("field no longer static", code -> code.getstatic(A, "f", CD_int));
        loader().klass("A", OBJECT, f(ACC_STATIC)).run("field now static", code -> make(code, A).getfield(A, "f", CD_int));
        loader().klass("A", OBJECT, f(ACC_FINAL)).run("final field", code -> make(code, A).iconst_0().putfield(A, "f", CD_int));
        loader().run("own final field", OBJECT, f(ACC_STATIC | ACC_FINAL), code -> code.iconst_0().putstatic(type("Main"), "f", CD_int));
        loader().face("A").run("new interface", code -> code.new_(A));
        loader().add("A", abstractly).run("new abstract", code -> code.new_(A));
        loader().klass("A", "B").klass("B", OBJECT, m(abstractly)).run("abstract", onB);
        loader().klass("A", "C").klass("C", "B", m(abstractly)).klass("B", OBJECT, m(ACC_PUBLIC)).run("abstract again", onB);
        loader().klass("A", OBJECT).face("I", m(abstractly)).run("does not implement", onI);
        loader().klass("A", OBJECT, implementing("I")).face("I", m(abstractly)).run("unimplemented", onI);
        loader().klass("A", OBJECT, implementing("I")).face("I", m(abstractly)).run("unimplemented, virtual", virtual);
        loader().klass("A", OBJECT, implementing("I"), m(0)).face("I", m(abstractly)).run("not public", onI);
        loader().klass("A", OBJECT, implementing("I"), m(ACC_PRIVATE)).face("I", m(abstractly)).run("private body", onI);
        loader().klass("A", OBJECT, implementing("I")).face("I", m(ACC_PUBLIC | ACC_STATIC)).run("static in interface", onI);
        loader().klass("A", OBJECT, implementing("I"), m(abstractly)).face("I", m(abstractly)).run("abstract body", onI);
        for (var call : List.of(onI, virtual)) {
            loader().klass("A", OBJECT, implementing("I", "J")).face("I", m(ACC_PUBLIC)).face("J", m(ACC_PUBLIC)).run("two defaults", call);
            loader().klass("A", OBJECT, implementing("J")).face("I", m(ACC_PUBLIC)).face("J", implementing("I"), m(abstractly))
                    .run("default made abstract", call);
        }
        var other = method("other", ACC_PUBLIC, code -> {});
        loader().klass("A", OBJECT, implementing("I")).face("I", m(abstractly), other).run("beside a default", onI);
        loader().klass("A", "p.B").klass("p.B", OBJECT, implementing("I")).face("I", m(abstractly), other).run("inherited beside a default", onI);
        loader().klass("A", "B", implementing("J")).klass("B", OBJECT, implementing("I")).face("I", m(abstractly)).face("J", other)
                .run("default added below", onI);
        loader().klass("A", "B", implementing("I")).klass("B", OBJECT, implementing("J")).face("I", m(abstractly)).face("J", other)
                .run("default above", onI);
        loader().klass("A", "B", implementing("J")).klass("B", OBJECT, m(abstractly)).face("J", other).run("abstract in a class, with a default", onB);
        loader().klass("A", "B").klass("B", OBJECT, implementing("I", "J")).face("I", m(ACC_PUBLIC)).face("J", m(ACC_PUBLIC)).run("two inherited defaults", onI);
        Consumer<CodeBuilder> special = code -> make(code, type("Main")).invokespecial(A, "m", MTD_void);
        loader().klass("A", OBJECT, m(abstractly)).run("abstract super", "A", builder -> {}, special);
        loader().klass("A", OBJECT, m(ACC_STATIC)).run("static super", "A", builder -> {}, special);
        loader().klass("A", OBJECT, implementing("I")).face("I", m(abstractly)).run("unimplemented super", "A", builder -> {}, special);
        loader().klass("A", "B").klass("B", OBJECT, m(abstractly)).run("abstract above super", "A", builder -> {}, special);
        loader().klass("A", OBJECT, implementing("I")).face("I", m(abstractly), other).run("super beside a default", "A", builder -> {}, special);
        loader().face("I", m(abstractly), other).run("abstract in superinterface", OBJECT, implementing("I"),
                code -> make(code, type("Main")).invokespecial(I, "m", MTD_void, true));
        loader().klass("A", OBJECT).run("null and no method", code -> code.aconst_null().invokevirtual(A, "m", MTD_void));
        loader().klass("A", OBJECT, m(abstractly)).run("null and abstract", code -> code.aconst_null().invokevirtual(A, "m", MTD_void));
        loader().run("null cast to missing", code -> code.aconst_null().checkcast(A).instanceOf(A));
        var hostedByB = with(NestHostAttribute.of(B));
        loader().klass("A", OBJECT, m(ACC_PRIVATE), hostedByB).run("missing nest host", virtual);
        loader().klass("A", OBJECT, m(ACC_PRIVATE), hostedByB).klass("B", OBJECT).run("not in the nest", OBJECT, hostedByB, virtual);
        loader().klass("A", OBJECT, f(ACC_PRIVATE), hostedByB).klass("B", OBJECT)
                .run("field not in the nest", code -> make(code, A).getfield(A, "f", CD_int));
    }

    static Loader pair(Consumer<Loader> fillOther) {
        Loader one = loader().klass("C", OBJECT);
        one.other = new Loader("two").klass("C", OBJECT);
        fillOther.accept(one.other);
        return one;
    }

    static Loader withBothLoaded(Loader one) throws Exception {
        Class.forName("C", false, one);
        Class.forName("C", false, one.other);
        return one;
    }

    static void constraints() throws Exception {
        Consumer<CodeBuilder> call = code -> code.aconst_null().invokestatic(A, "m", TAKES_C);
        Consumer<Loader> callee = two -> two.klass("A", OBJECT, m(ACC_PUBLIC | ACC_STATIC, TAKES_C), method("use", ACC_PUBLIC | ACC_STATIC, code -> code.ldc(C)));
        withBothLoaded(pair(callee)).run("method constraint", call);
        pair(callee).run("later load", call.andThen(code -> code.ldc(C).invokestatic(A, "use", MTD_void)));
        withBothLoaded(pair(two -> two.klass("A", OBJECT, builder -> builder.withField("f", C, ACC_PUBLIC | ACC_STATIC))))
                .run("field constraint", code -> code.getstatic(A, "f", C));
        withBothLoaded(pair(two -> two.klass("B", OBJECT, m(ACC_PUBLIC, TAKES_C)))).klass("A", "B", m(ACC_PUBLIC, TAKES_C))
                .run("override constraint", code -> make(code, A));
        Consumer<Loader> face = two -> two.face("I", m(ACC_PUBLIC | ACC_ABSTRACT, TAKES_C));
        withBothLoaded(pair(face)).klass("A", OBJECT, implementing("I"), m(ACC_PUBLIC, TAKES_C)).run("interface constraint", code -> make(code, A));
        withBothLoaded(pair(face)).run("interface call constraint", code -> code.aconst_null().aconst_null().invokeinterface(I, "m", TAKES_C));
        pair(two -> two.klass("A", OBJECT, m(0))).run("same package, other loader", code -> make(code, A).invokevirtual(A, "m", MTD_void));
        pair(two -> two.klass("A", OBJECT)).run("cast across loaders", code -> make(code, A).checkcast(C));
        try {
            withBothLoaded(pair(two -> {})).findClass("C");
        } catch (LinkageError e) {
            System.out.println(describe(e));
        }
    }

    public static Object bootstrap(MethodHandles.Lookup lookup, String name, TypeDescriptor type) throws Exception {
        System.out.println("bootstrap " + name + " from " + Arrays.stream(new Throwable().getStackTrace()).limit(3)
                .map(StackTraceElement::getMethodName).takeWhile(method -> !method.equals("main")).toList());
        return switch (name) {
            case "checked" -> throw new Exception("no");
            case "error" -> throw new AssertionError("no");
            case "linkage" -> throw new NoSuchFieldError("no");
            case "own" -> throw new OwnError("no");
            case "silent" -> throw new LinkageError();
            case "mistyped" -> new ConstantCallSite(MethodHandles.zero(int.class));
            case "text" -> "text";
            default -> null;
        };
    }

    static void dynamic() {
        var bootstrap = MethodHandleDesc.ofMethod(DirectMethodHandleDesc.Kind.STATIC, SELF, "bootstrap",
                MethodTypeDesc.of(CD_Object, CD_MethodHandles_Lookup, CD_String, type("java.lang.invoke.TypeDescriptor")));
        for (String name : List.of("checked", "error", "linkage", "own", "silent", "mistyped", "text", "nothing")) {
            loader().run("site", code -> code.invokedynamic(DynamicCallSiteDesc.of(bootstrap, name, MTD_void)));
            loader().run("constant", code -> code.ldc(DynamicConstantDesc.ofNamed(bootstrap, name, CD_Number)));
        }
        loader().run("missing type", code -> code.ldc(TAKES_C));
        loader().run("missing type at a site", code -> code.aconst_null().invokedynamic(DynamicCallSiteDesc.of(bootstrap, "x", TAKES_C)));
        Consumer<CodeBuilder> handle = code -> code.ldc(MethodHandleDesc.ofMethod(DirectMethodHandleDesc.Kind.STATIC, A, "m", MTD_void));
        loader().klass("A", OBJECT).run("handle to nothing", handle);
        loader().klass("A", OBJECT, m(ACC_PRIVATE | ACC_STATIC)).run("handle to private", handle);
        loader().klass("A", OBJECT, m(ACC_PUBLIC)).run("handle to instance method", handle);
        loader().face("A", m(ACC_PUBLIC | ACC_STATIC)).run("handle into interface", handle);
        Consumer<CodeBuilder> getter = code -> code.ldc(MethodHandleDesc.ofField(DirectMethodHandleDesc.Kind.STATIC_GETTER, A, "f", CD_int));
        loader().klass("A", OBJECT).run("handle to no field", getter);
        loader().klass("A", OBJECT, f(ACC_PRIVATE | ACC_STATIC)).run("handle to private field", getter);
        loader().klass("A", OBJECT, f(0)).run("handle to instance field", getter);
    }

    static void execution() {
        loader().run("exit without enter", code -> code.ldc("lock").monitorexit());
        loader().run("enter without exit", code -> code.ldc("lock").monitorenter());
        loader().run("fail while locked", code -> code.ldc("lock").monitorenter().iconst_1().iconst_0().idiv());
        Consumer<ClassBuilder> old = builder -> builder.withVersion(49, 0);
        loader().run("subroutine", OBJECT, old, code -> {
            Label subroutine = code.newLabel();
            code.with(DiscontinuedInstruction.JsrInstruction.of(subroutine));
            code.iconst_1().iload(1).idiv().return_().labelBinding(subroutine).astore(0).iconst_0().istore(1);
            code.with(DiscontinuedInstruction.RetInstruction.of(0));
        });
        Consumer<ClassBuilder> failing = method("<clinit>", ACC_STATIC, code -> code.iconst_1().iconst_0().idiv());
        loader().klass("A", OBJECT, failing).run("initialiser", code -> make(code, A));
        loader().klass("A", "B").klass("B", OBJECT, failing).run("superclass's initialiser", code -> make(code, A));
        loader().klass("A", OBJECT, implementing("I")).face("I", failing, m(ACC_PUBLIC)).run("interface's initialiser", code -> make(code, A));
        loader().klass("A", OBJECT, method("<clinit>", ACC_STATIC, code -> code.ldc(B))).run("error in initialiser", code -> make(code, A));
    }

    public static void main(String[] args) throws Exception {
        derivation();
        members();
        constraints();
        dynamic();
        execution();
    }
}
