public class Clinic {
    public static void main(String[] args) {
        Vet vet = new Vet();
        Pet patient = new Cat();
        vet.treat(patient);
        patient.visit(vet);
    }
}

class Vet {
    void treat(Pet pet) { IO.println("some pet"); }
    void treat(Cat cat) { IO.println("a cat"); }
}

class Pet {
    void visit(Vet vet) { vet.treat(this); }
}

class Cat extends Pet {
    @Override
    void visit(Vet vet) { vet.treat(this); }
}
