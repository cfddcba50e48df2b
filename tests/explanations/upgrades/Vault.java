class Vault {
    private void open() {}
    static void weigh() {}
}
