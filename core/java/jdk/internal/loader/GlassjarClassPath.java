package jdk.internal.loader;

/** Gives class paths to the library's own loaders after they have been made. */
public final class GlassjarClassPath {
    private GlassjarClassPath() {}

    public static void setForApplication(String classPath) {
        ((BuiltinClassLoader) ClassLoaders.appClassLoader()).setClassPath(new URLClassPath(classPath, false));
    }

    /** A loader that works as the application's does. */
    public static ClassLoader newLoader(String classPath) {
        BuiltinClassLoader parent = (BuiltinClassLoader) ClassLoaders.platformClassLoader();
        return new BuiltinClassLoader(null, parent, new URLClassPath(classPath, false));
    }
}
