import static java.lang.constant.ConstantDescs.*;

import java.lang.classfile.*;
import java.lang.classfile.instruction.*;
import java.lang.constant.*;
import java.lang.invoke.MethodHandles;
import java.util.*;

/**
 * Generates classes of random, valid bytecode from a seed, runs each until it is hot, and prints a checksum of all that
 * it computed and threw. Every JVM, interpreting or compiling, must print the same. Odd classes have version 49, and
 * use subroutines. Arguments: the seed, the number of classes, and the calls of each.
 */
public class GeneratedBytecode {
    public interface Probe { long run(int a, long b, float c, double d, Object e); }
    public interface Shape { int measure(int n); }
    public static class Base implements Shape {
        public boolean z; public byte b; public char c; public short s; public int i; public long j; public float f; public double d;
        public Object l;
        public static boolean Z; public static byte B; public static char C; public static short S; public static int I;
        public static long J; public static float F; public static double D; public static Object L;
        public int measure(int n) { return n + i; }
        public synchronized long locked(long n) { return j += 1000 / (n % 7); }
    }
    public static class Left extends Base { @Override public int measure(int n) { return n * 31; } }
    public static class Right extends Base { @Override public int measure(int n) { return 100 / (n & 15); } }
    public static final class Other implements Shape { @Override public int measure(int n) { return ~n; } }

    static final Object[] OBJECTS = {new Base(), new Left(), new Right(), new Other(), "text", null, new Base[2], new int[1]};
    static final ClassDesc BASE = Base.class.describeConstable().get(), SHAPE = Shape.class.describeConstable().get();
    static final MethodTypeDesc RUN = MethodTypeDesc.of(CD_long, CD_int, CD_long, CD_float, CD_double, CD_Object);
    static final TypeKind[] NUMBERS = {TypeKind.INT, TypeKind.LONG, TypeKind.FLOAT, TypeKind.DOUBLE};
    static final long[] EDGES = {0, 1, -1, 2, 31, 32, 63, 64, 255, -128, 65535, Integer.MAX_VALUE, Integer.MIN_VALUE, Long.MAX_VALUE, Long.MIN_VALUE};
    static final double[] REALS = {0, -0.0, 1, 2, -1.5, 0.1, 1e10, -1e19, 1e300, Double.NaN, Double.POSITIVE_INFINITY, Double.MIN_VALUE};
    static final String ELEMENT_TYPES = "ZBCSIJFDL";
    static final int METHODS = 4;

    static final class Generator {
        final Random random;
        final CodeBuilder code;
        final ClassDesc self;
        final int number;
        final boolean hasSubroutines;
        final Map<TypeKind, List<Integer>> locals = new EnumMap<>(TypeKind.class);
        final int[] arrays = new int[ELEMENT_TYPES.length()];
        int holder;

        Generator(Random random, CodeBuilder code, ClassDesc self, int number, boolean hasSubroutines) {
            this.random = random;
            this.code = code;
            this.self = self;
            this.number = number;
            this.hasSubroutines = hasSubroutines;
        }

        static ClassDesc typeOf(char element) { return element == 'L' ? CD_Object : ClassDesc.ofDescriptor(String.valueOf(element)); }
        int local(TypeKind kind) { return locals.get(kind).get(random.nextInt(2)); }
        TypeKind number() { return NUMBERS[random.nextInt(NUMBERS.length)]; }
        Opcode opcode(TypeKind kind, String name) { return Opcode.valueOf(kind.name().charAt(0) + name); }
        String oneOf(String... names) { return names[random.nextInt(names.length)]; }

        void method() {
            for (int parameter = 0; parameter < RUN.parameterCount(); parameter++) {
                TypeKind kind = TypeKind.from(RUN.parameterType(parameter));
                int second = code.allocateLocal(kind);
                code.loadLocal(kind, code.parameterSlot(parameter)).storeLocal(kind, second);
                locals.put(kind, List.of(code.parameterSlot(parameter), second));
            }
            for (int type = 0; type < arrays.length; type++) {
                char element = ELEMENT_TYPES.charAt(type);
                code.loadConstant(7);
                if (element == 'L') code.anewarray(random.nextBoolean() ? CD_Object : SHAPE);
                else code.newarray(TypeKind.from(typeOf(element)));
                code.astore(arrays[type] = code.allocateLocal(TypeKind.REFERENCE));
            }
            code.new_(BASE).dup().invokespecial(BASE, INIT_NAME, MTD_void).astore(holder = code.allocateLocal(TypeKind.REFERENCE));
            for (int count = 0; count < 5; count++) guarded(3);
            code.lconst_0();
            for (TypeKind kind : NUMBERS) {
                for (int slot : locals.get(kind)) {
                    code.loadConstant(31L).lmul().loadLocal(kind, slot);
                    if (kind == TypeKind.FLOAT) code.f2d();
                    if (kind == TypeKind.INT) code.i2l();
                    else if (kind != TypeKind.LONG) code.invokestatic(CD_Double, "doubleToLongBits", MethodTypeDesc.of(CD_long, CD_double));
                    code.ladd();
                }
            }
            code.lreturn();
        }

        void guarded(int depth) {
            Label start = code.newBoundLabel(), end = code.newLabel(), handler = code.newLabel(), after = code.newLabel();
            statement(depth);
            statement(depth);
            code.labelBinding(end).goto_(after).labelBinding(handler);
            code.invokevirtual(CD_Object, "getClass", MethodTypeDesc.of(CD_Class));
            code.invokevirtual(CD_Class, "getName", MethodTypeDesc.of(CD_String)).invokevirtual(CD_Object, "hashCode", MethodTypeDesc.of(CD_int));
            code.iload(local(TypeKind.INT)).iadd().istore(local(TypeKind.INT)).labelBinding(after);
            code.exceptionCatch(start, end, handler, ClassDesc.of("java.lang.RuntimeException"));
        }

        void statement(int depth) {
            int type = random.nextInt(arrays.length);
            char element = ELEMENT_TYPES.charAt(type);
            TypeKind stored = TypeKind.from(typeOf(element));
            switch (random.nextInt(depth == 0 ? 6 : 13)) {
                case 0 -> code.iinc(local(TypeKind.INT), random.nextInt(400) - 200);
                case 1 -> { element(type); value(stored.asLoadable(), 2); code.arrayStore(stored); }
                case 2 -> { code.aload(holder); value(stored.asLoadable(), 2); code.putfield(BASE, ("" + element).toLowerCase(), typeOf(element)); }
                case 3 -> { value(stored.asLoadable(), 2); code.putstatic(BASE, "" + element, typeOf(element)); }
                case 4, 5 -> { value(stored.asLoadable(), 3); code.storeLocal(stored.asLoadable(), local(stored.asLoadable())); }
                case 6, 7 -> { Label skip = code.newLabel(); branch(skip, 2); statement(depth - 1); code.labelBinding(skip); }
                case 8 -> loop(depth);
                case 9 -> choice(depth);
                case 10 -> guarded(depth - 1);
                case 11 -> { code.aload(holder).monitorenter(); guarded(0); code.aload(holder).monitorexit(); }
                default -> { if (hasSubroutines && depth == 3) subroutine(); else loop(depth); }
            }
        }

        // Some are entered in the middle, which wasm's loops cannot be.
        void loop(int depth) {
            int counter = code.allocateLocal(TypeKind.INT);
            Label head = code.newLabel(), middle = code.newLabel(), end = code.newLabel();
            code.loadConstant(1 + random.nextInt(6)).istore(counter);
            if (random.nextInt(4) == 0) branch(middle, 1);
            code.labelBinding(head).iload(counter).ifle(end);
            statement(depth - 1);
            code.labelBinding(middle).iinc(counter, -1);
            if (random.nextBoolean()) branch(random.nextBoolean() ? head : end, 1);
            statement(depth - 1);
            code.goto_(head).labelBinding(end);
        }

        void choice(int depth) {
            boolean isDense = random.nextBoolean();
            Label end = code.newLabel();
            List<SwitchCase> cases = new ArrayList<>();
            for (int key = -2; key < 4; key++) cases.add(SwitchCase.of(isDense ? key : key * 2, code.newLabel()));
            value(TypeKind.INT, 2);
            code.loadConstant(8).irem();
            if (isDense) code.tableswitch(end, cases); else code.lookupswitch(end, cases);
            for (SwitchCase each : cases) {
                code.labelBinding(each.target());
                statement(depth / 3);
                if (random.nextBoolean()) code.goto_(end);
            }
            code.labelBinding(end);
        }

        void subroutine() {
            int address = code.allocateLocal(TypeKind.REFERENCE);
            Label body = code.newLabel(), end = code.newLabel();
            for (int call = 0; call < 2; call++) {
                code.with(DiscontinuedInstruction.JsrInstruction.of(body));
                statement(0);
            }
            code.goto_(end).labelBinding(body).astore(address);
            statement(0);
            code.with(DiscontinuedInstruction.RetInstruction.of(address)).labelBinding(end);
        }

        void branch(Label target, int depth) {
            String condition = oneOf("EQ", "NE", "LT", "GE", "GT", "LE");
            TypeKind kind = random.nextInt(5) == 0 ? TypeKind.REFERENCE : number();
            value(kind, depth);
            boolean isUnary = random.nextBoolean();
            if (kind == TypeKind.REFERENCE && isUnary) { code.branch(Opcode.valueOf(oneOf("IFNULL", "IFNONNULL")), target); return; }
            if (kind != TypeKind.INT || !isUnary) value(kind, depth);
            if (kind == TypeKind.REFERENCE) { code.branch(Opcode.valueOf(oneOf("IF_ACMPEQ", "IF_ACMPNE")), target); return; }
            if (kind != TypeKind.INT) compare(kind);
            code.branch(Opcode.valueOf((kind == TypeKind.INT && !isUnary ? "IF_ICMP" : "IF") + condition), target);
        }

        void compare(TypeKind kind) { code.with(OperatorInstruction.of(kind == TypeKind.LONG ? Opcode.LCMP : opcode(kind, oneOf("CMPL", "CMPG")))); }

        // Now and then the index is one past the end.
        void element(int type) {
            code.aload(arrays[type]);
            value(TypeKind.INT, 1);
            code.loadConstant(7).iand();
        }

        void value(TypeKind kind, int depth) {
            if (depth == 0 || random.nextInt(8) == 0) { leaf(kind); return; }
            int type = "IJFDR".indexOf(kind.name().charAt(0) == 'L' ? 'J' : kind.name().charAt(0)) + 4;
            if (kind == TypeKind.INT) type = random.nextInt(5);
            char element = ELEMENT_TYPES.charAt(type);
            switch (random.nextInt(12)) {
                case 0 -> { element(type); code.arrayLoad(TypeKind.from(typeOf(element))); }
                case 1 -> code.aload(holder).getfield(BASE, ("" + element).toLowerCase(), typeOf(element));
                case 2 -> code.getstatic(BASE, "" + element, typeOf(element));
                case 3 -> shuffle(kind, depth - 1);
                case 4 -> {
                    Label second = code.newLabel(), end = code.newLabel();
                    branch(second, depth - 1);
                    value(kind, depth - 1);
                    code.goto_(end).labelBinding(second);
                    value(kind, depth - 1);
                    code.labelBinding(end);
                }
                // The local changes while its old value is on the stack.
                case 5 -> { int slot = local(kind); code.loadLocal(kind, slot); value(kind, depth - 1); code.storeLocal(kind, slot); }
                case 6, 7 -> special(kind, depth - 1);
                default -> { if (kind == TypeKind.REFERENCE) leaf(kind); else arithmetic(kind, depth - 1); }
            }
        }

        void leaf(TypeKind kind) {
            long whole = EDGES[random.nextInt(EDGES.length)];
            double real = REALS[random.nextInt(REALS.length)];
            if (random.nextInt(3) > 0) code.loadLocal(kind, local(kind));
            else if (kind == TypeKind.INT) code.loadConstant((int) whole);
            else if (kind == TypeKind.LONG) code.loadConstant(whole);
            else if (kind == TypeKind.FLOAT) code.loadConstant((float) real);
            else if (kind == TypeKind.DOUBLE) code.loadConstant(real);
            else code.loadConstant("text").checkcast(CD_Object);
        }

        void arithmetic(TypeKind kind, int depth) {
            boolean isWhole = kind == TypeKind.INT || kind == TypeKind.LONG;
            TypeKind from = random.nextInt(5) == 0 ? number() : kind;
            value(from, depth);
            if (from != kind) { code.conversion(from, kind); return; }
            String name = isWhole && random.nextBoolean() ? oneOf("AND", "OR", "XOR", "SHL", "SHR", "USHR") : oneOf("ADD", "ADD", "SUB", "MUL", "DIV", "REM", "NEG");
            if (!name.equals("NEG")) value(name.contains("SH") ? TypeKind.INT : kind, depth);
            code.with(OperatorInstruction.of(opcode(kind, name)));
            if (kind == TypeKind.INT && random.nextInt(6) == 0) code.with(ConvertInstruction.of(Opcode.valueOf(oneOf("I2B", "I2C", "I2S"))));
        }

        // Copies a value beneath another of any size, and drops the rest.
        void shuffle(TypeKind kind, int depth) {
            TypeKind under = number();
            value(under, depth);
            value(kind, depth);
            if (kind.slotSize() == 1 && under.slotSize() == 1 && random.nextBoolean()) { code.swap().pop().dup().pop(); return; }
            code.with(StackInstruction.of(Opcode.valueOf((kind.slotSize() == 1 ? "DUP_X" : "DUP2_X") + under.slotSize())));
            for (TypeKind dropped : List.of(kind, under)) code.with(StackInstruction.of(dropped.slotSize() == 1 ? Opcode.POP : Opcode.POP2));
            if (kind.slotSize() == 2) code.dup2().storeLocal(kind, local(kind));
        }

        void special(TypeKind kind, int depth) {
            if (kind == TypeKind.REFERENCE) {
                if (random.nextBoolean()) code.loadConstant(2).loadConstant(random.nextInt(8) - 1).multianewarray(CD_int.arrayType(2), 2);
                else code.getstatic(ClassDesc.of("GeneratedBytecode"), "OBJECTS", CD_Object.arrayType()).iload(local(TypeKind.INT)).loadConstant(7).iand().aaload();
                code.checkcast(CD_Object);
            } else if (kind == TypeKind.INT) {
                specialInt(depth);
            } else if (kind == TypeKind.LONG && number > 0 && random.nextBoolean()) {
                for (ClassDesc parameter : RUN.parameterList()) value(TypeKind.from(parameter), 0);
                code.invokestatic(self, "method" + random.nextInt(number), RUN);
            } else if (kind == TypeKind.LONG) {
                code.aload(holder);
                value(kind, depth);
                code.invokevirtual(BASE, "locked", MethodTypeDesc.of(CD_long, CD_long));
            } else {
                value(TypeKind.DOUBLE, depth);
                code.invokestatic(ClassDesc.of("java.lang.Math"), oneOf("sqrt", "abs", "floor", "ceil", "rint"), MethodTypeDesc.of(CD_double, CD_double));
                if (kind == TypeKind.FLOAT) code.d2f();
            }
        }

        void specialInt(int depth) {
            MethodTypeDesc unary = MethodTypeDesc.of(CD_int, CD_int), binary = unary.insertParameterTypes(0, CD_int);
            TypeKind compared = NUMBERS[1 + random.nextInt(3)];
            switch (random.nextInt(8)) {
                case 0 -> { value(TypeKind.REFERENCE, depth); code.instanceOf(List.of(BASE, SHAPE, CD_String, SHAPE.arrayType()).get(random.nextInt(4))); }
                case 1 -> { value(TypeKind.REFERENCE, depth); code.checkcast(BASE); value(TypeKind.INT, depth); code.invokevirtual(BASE, "measure", unary); }
                case 2 -> { value(TypeKind.REFERENCE, depth); code.checkcast(SHAPE); value(TypeKind.INT, depth); code.invokeinterface(SHAPE, "measure", unary); }
                case 3 -> { value(compared, depth); value(compared, depth); compare(compared); }
                case 4 -> { value(TypeKind.INT, depth); code.loadConstant(4).irem().newarray(TypeKind.SHORT).arraylength(); }
                case 5 -> { value(TypeKind.INT, depth); code.invokestatic(CD_Integer, oneOf("bitCount", "numberOfLeadingZeros", "numberOfTrailingZeros"), unary); }
                case 6 -> { value(TypeKind.INT, depth); code.invokestatic(ClassDesc.of("java.lang.Math"), "abs", unary); }
                default -> { value(TypeKind.INT, depth); value(TypeKind.INT, depth); code.invokestatic(CD_Integer, oneOf("min", "max", "rotateLeft"), binary); }
            }
        }
    }

    static Probe generate(Random random, int index) throws ReflectiveOperationException {
        ClassDesc self = ClassDesc.of("Generated" + index);
        boolean isOld = index % 2 == 1;
        byte[] bytes = ClassFile.of().build(self, type -> {
            type.withVersion(isOld ? 49 : 69, 0).withInterfaceSymbols(Probe.class.describeConstable().get());
            type.withMethodBody(INIT_NAME, MTD_void, 0, code -> code.aload(0).invokespecial(CD_Object, INIT_NAME, MTD_void).return_());
            for (int each = 0; each < METHODS; each++) {
                int number = each;
                long seed = random.nextLong();
                boolean isLast = number == METHODS - 1;
                type.withMethodBody(isLast ? "run" : "method" + number, RUN, isLast ? ClassFile.ACC_PUBLIC : ClassFile.ACC_STATIC,
                        code -> new Generator(new Random(seed), code, self, number, isOld).method());
            }
        });
        return (Probe) MethodHandles.lookup().defineClass(bytes).getDeclaredConstructor().newInstance();
    }

    public static void main(String[] args) throws ReflectiveOperationException {
        Random random = new Random(Long.parseLong(args[0]));
        for (int index = 0; index < Integer.parseInt(args[1]); index++) {
            Probe probe = generate(random, index);
            long checksum = 0;
            for (int call = 0; call < Integer.parseInt(args[2]); call++) {
                long whole = call % 3 == 0 ? EDGES[random.nextInt(EDGES.length)] : random.nextLong() >> random.nextInt(64);
                double real = call % 5 == 0 ? REALS[random.nextInt(REALS.length)] : random.nextDouble() * 200 - 100;
                Object object = OBJECTS[random.nextInt(OBJECTS.length)];
                checksum = checksum * 31 + probe.run((int) whole, whole * call, (float) real, real * call, object);
            }
            System.out.println(index + " " + checksum);
        }
    }
}
