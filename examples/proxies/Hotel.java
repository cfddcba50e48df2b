import java.lang.reflect.*;

public class Hotel {
    public static void main(String[] args) {
        Service desk = (Service) Proxy.newProxyInstance(
            Hotel.class.getClassLoader(),
            new Class<?>[] {Service.class},
            new Log(new Porter()));
        desk.checkIn();
    }
}

interface Service {
    void checkIn();
    void carryBags();
}

class Porter implements Service {
    public void checkIn() { carryBags(); }
    public void carryBags() { IO.println("this way"); }
}

record Log(Service target) implements InvocationHandler {
    public Object invoke(Object proxy, Method method,
            Object[] values) throws Exception {
        IO.println("log: " + method.getName());
        return method.invoke(target, values);
    }
}
