package java.lang.invoke;

/**
 * The VM's questions to java.lang.invoke, each as one call. `types` holds the classes of a descriptor: a field's type,
 * or a method's parameters and then its result. An invoker is a MemberName, its appendix, and the call site if any.
 */
final class GlassjarLinker {
    private GlassjarLinker() {}

    static MethodType methodType(Class<?>[] types) {
        Class<?>[] parameters = new Class<?>[types.length - 1];
        System.arraycopy(types, 0, parameters, 0, parameters.length);
        return MethodHandleNatives.findMethodHandleType(types[parameters.length], parameters);
    }

    static MethodHandle methodHandle(Class<?> caller, int kind, Class<?> owner, String name, Class<?>[] types) {
        Object type = MethodHandleNatives.refKindIsField((byte) kind) ? types[0] : methodType(types);
        return MethodHandleNatives.linkMethodHandleConstant(caller, kind, owner, name, type);
    }

    static Object dynamicConstant(
            Class<?> caller, MethodHandle bootstrap, String name, Class<?>[] types, Object[] arguments) {
        return MethodHandleNatives.linkDynamicConstant(caller, bootstrap, name, types[0], packed(arguments));
    }

    static Object[] callSite(Class<?> caller, MethodHandle bootstrap, String name, Class<?>[] types, Object[] arguments) {
        MethodType type = methodType(types);
        CallSite site = CallSite.makeSite(bootstrap, name, type, packed(arguments), caller);
        return site instanceof ConstantCallSite
                ? new Object[] {Invokers.linkToTargetMethod(type), site.getTarget(), site}
                : new Object[] {Invokers.linkToCallSiteMethod(type), site, site};
    }

    static Object[] handleCall(Class<?> caller, Class<?> owner, String name, Class<?>[] types) {
        Object[] appendix = new Object[1];
        MemberName invoker = MethodHandleNatives.linkMethod(
                caller, MethodHandleInfo.REF_invokeVirtual, owner, name, methodType(types), appendix);
        return new Object[] {invoker, appendix[0], null};
    }

    /** The library takes no static arguments as null, and one that is no array as itself. */
    private static Object packed(Object[] arguments) {
        if (arguments.length == 0) return null;
        boolean standsAlone = arguments.length == 1 && arguments[0] != null && !arguments[0].getClass().isArray();
        return standsAlone ? arguments[0] : arguments;
    }
}
