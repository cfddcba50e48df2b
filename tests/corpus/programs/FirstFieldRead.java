/** Reads a field by reflection before anything has used a lambda, concatenation or method handle. */
public class FirstFieldRead {
  static int answer = 42;

  public static void main(String[] args) throws Exception {
    System.out.println(FirstFieldRead.class.getDeclaredField("answer").get(null));
  }
}
