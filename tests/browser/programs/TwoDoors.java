class FrontDoor {
    public static void main(String[] args) { System.out.println("front"); }
}

class BackDoor {
    public static void main(String[] args) { System.out.println("back"); }
}
