public class Clinic {
    public static void main(String[] args) {
        Vet vet = new Vet();
        Pet patient = new Cat();

        // One dispatch, on the vet.
        vet.treat(patient);

        // Two: on the patient, and then on the vet.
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
    // The same text as in Pet, but here this is a Cat.
    @Override
    void visit(Vet vet) { vet.treat(this); }
}
