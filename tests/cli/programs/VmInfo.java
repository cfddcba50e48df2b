public class VmInfo {
    public static void main(String[] args) {
        System.out.print(System.getProperty("java.vm.info"));
    }
}
