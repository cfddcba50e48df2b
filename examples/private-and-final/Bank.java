public class Bank {
    public static void main(String[] args) {
        Account account = new Savings();
        account.report();
    }
}

class Account {
    final void report() {
        IO.println(fee());
        IO.println(rate());
    }

    private int fee() { return 10; }
    int rate() { return 1; }
}

class Savings extends Account {
    int fee() { return 0; }

    @Override
    int rate() { return 4; }
}
