public class Kennel {
    static class สุนัข {
        int 喂(String อาหาร, int 克) {
            int 总数 = 克 * 2;
            System.out.println("กิน " + อาหาร);
            return 总数;
        }
    }

    public static void main(String[] args) {
        สุนัข dog = new สุนัข();
        System.out.println("你好");
        int eaten = 1 + dog.喂("ข้าวมันไก่ 和 米饭", 20);
        System.out.println(eaten);
    }
}
