package elsewhere;

public class Ledger {
    String audit() { return "Ledger.audit"; }
    public String close() { return audit(); }
}
