public class Echo {
    static int ความยาว(String 文字) { return 文字.length(); }

    public static void main(String[] args) {
        IO.println("พิมพ์ที่นี่ 请输入");
        System.exit(ความยาว(IO.readln()));
    }
}
