// upgrades/Vault.java makes one method private and another static.
public class LockedOut {
    public static void main(String[] args) {
        try {
            new Vault().open();
        } catch (IllegalAccessError expected) {
            IO.println("locked");
        }
        try {
            new Vault().weigh();
        } catch (IncompatibleClassChangeError expected) {
            IO.println("static");
        }
    }
}

class Vault {
    void open() {}
    void weigh() {}
}
