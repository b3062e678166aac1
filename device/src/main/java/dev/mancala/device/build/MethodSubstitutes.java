package dev.mancala.device.build;

import dev.mancala.device.jdk.Replacements;
import dev.mancala.device.jdk.Replaces;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.teavm.model.BasicBlock;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.Instruction;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReference;
import org.teavm.model.Variable;
import org.teavm.model.instructions.InvocationType;
import org.teavm.model.instructions.InvokeInstruction;
import org.teavm.model.instructions.StringConstantInstruction;

/** Has TeaVM send calls to the methods in {@link Replacements}. */
public final class MethodSubstitutes implements ClassHolderTransformer {
    private static final Pattern UNKNOWN_ESCAPE = Pattern.compile("\\\\([hHvVRXk]|p\\{N})");

    private final Map<MethodReference, MethodReference> forStatic = new HashMap<>();
    private final Map<MethodReference, MethodReference> forInstance = new HashMap<>();

    public MethodSubstitutes() {
        for (Method method : Replacements.class.getDeclaredMethods()) {
            if (method.isAnnotationPresent(Replaces.class)) {
                Class<?> owner = method.getAnnotation(Replaces.class).value();
                Class<?>[] signature = Stream.concat(
                                Stream.of(method.getParameterTypes()), Stream.of(method.getReturnType()))
                        .toArray(Class<?>[]::new);
                MethodReference replacement = new MethodReference(Replacements.class, method.getName(), signature);
                forStatic.put(new MethodReference(owner, method.getName(), signature), replacement);
                forInstance.put(
                        new MethodReference(
                                owner, method.getName(), Arrays.copyOfRange(signature, 1, signature.length)),
                        replacement);
            }
        }
    }

    @Override
    public void transformClass(ClassHolder holder, ClassHolderTransformerContext context) {
        for (MethodHolder method : holder.getMethods()) {
            if (method.hasProgram()) {
                for (BasicBlock block : method.getProgram().getBasicBlocks()) {
                    block.forEach(this::redirect);
                    if (holder.getName().startsWith("dev.mancala.")) {
                        block.forEach(MethodSubstitutes::refuseUnknownEscape);
                    }
                }
            }
        }
    }

    private void redirect(Instruction instruction) {
        if (instruction instanceof InvokeInstruction call) {
            MethodReference replacement = (call.getInstance() == null ? forStatic : forInstance).get(call.getMethod());
            if (replacement != null) {
                call.setArguments(Stream.concat(Stream.ofNullable(call.getInstance()), call.getArguments().stream())
                        .toArray(Variable[]::new));
                call.setInstance(null);
                call.setType(InvocationType.SPECIAL);
                call.setMethod(replacement);
            }
        }
    }

    /** TeaVM's regular expressions lack these, and would say so only when one is first used. */
    private static void refuseUnknownEscape(Instruction instruction) {
        if (instruction instanceof StringConstantInstruction text
                && UNKNOWN_ESCAPE.matcher(text.getConstant()).find()) {
            throw new IllegalStateException("TeaVM cannot read the regular expression " + text.getConstant());
        }
    }
}
