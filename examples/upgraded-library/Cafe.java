public class Cafe {
    public static void main(String[] args) {
        Till till = new Till();
        till.ring("tea");
        IO.println(Till.VERSION);
    }
}
