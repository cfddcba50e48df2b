import java.lang.classfile.ClassFile;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.Label;
import java.lang.classfile.instruction.SwitchCase;
import java.lang.constant.ClassDesc;
import java.lang.constant.ConstantDescs;
import java.lang.constant.MethodTypeDesc;
import java.lang.invoke.MethodHandles;
import java.util.ArrayList;
import java.util.List;

// One hot method of nearly 8,000 bytes, the most that HotSpot compiles, like a generated scanner's.
public class HugeMethod {
    static final int STATES = 290, STEPS = 0, STATE = 1, FIRST_REGISTER = 2, REGISTERS = 40;

    // while (--steps >= 0) switch (state) { case N: a = a * N + b ^ steps; state = ...; }
    static void writeMachine(CodeBuilder code) {
        for (int slot = STATE; slot < FIRST_REGISTER + REGISTERS; slot++) code.loadConstant(slot).istore(slot);
        List<SwitchCase> cases = new ArrayList<>();
        for (int state = 0; state < STATES; state++) cases.add(SwitchCase.of(state, code.newLabel()));
        Label loop = code.newBoundLabel(), end = code.newLabel();
        code.iinc(STEPS, -1).iload(STEPS).iflt(end).iload(STATE).tableswitch(end, cases);
        for (SwitchCase each : cases) {
            int state = each.caseValue(), register = FIRST_REGISTER + state % REGISTERS;
            code.labelBinding(each.target()).iload(register).loadConstant(state | 1).imul();
            code.iload(FIRST_REGISTER + state * 7 % REGISTERS).iadd().iload(STEPS).ixor().istore(register);
            code.loadConstant((state + 77) % STATES).istore(STATE).goto_(loop);
        }
        code.labelBinding(end).iload(FIRST_REGISTER).ireturn();
    }

    public static void main(String[] args) throws Exception {
        int rounds = args.length > 0 ? Integer.parseInt(args[0]) : 250;
        byte[] bytes = ClassFile.of().build(ClassDesc.of("Machine"), type -> type.withMethodBody(
                "run", MethodTypeDesc.of(ConstantDescs.CD_int, ConstantDescs.CD_int), ClassFile.ACC_STATIC,
                HugeMethod::writeMachine));
        var run = MethodHandles.lookup().defineClass(bytes).getDeclaredMethod("run", int.class);
        long sum = 0;
        for (int round = 0; round < rounds; round++) sum += (int) run.invoke(null, 1_000_000 + round);
        System.out.println(sum);
    }
}
