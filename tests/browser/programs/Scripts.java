public class Scripts {
    static class 动物 {
        String 叫() { return "……"; }
    }

    static class แมว extends 动物 {
        @Override String 叫() { return "เหมียว, 喵, にゃー, 야옹, мяу, νιάου"; }
    }

    public static void main(String[] args) {
        动物 สัตว์เลี้ยง = new แมว();
        System.out.println("𝄞 " + สัตว์เลี้ยง.叫());
    }
}
