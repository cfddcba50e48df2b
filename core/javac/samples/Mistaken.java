// Has the mistakes that half-typed programs do, for javac to rehearse its complaints.
void greet(String name) {}

void main() {
    int letter = "".charAt(true);
    String text = 1;
    greet(missing);
    List<String> names = new Lost<>();
}
