public class Theatre {
    public static void main(String[] args) {
        Person star = new Actor();
        star.introduce();
    }
}

class Person {
    Person() {
        introduce();
    }

    void introduce() { IO.println("nobody"); }
}

class Actor extends Person {
    String role = "Hamlet";

    Actor() { IO.println("in costume"); }

    @Override
    void introduce() { IO.println(role); }
}
