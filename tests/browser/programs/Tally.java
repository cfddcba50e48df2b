import java.io.BufferedReader;
import java.io.InputStreamReader;

public class Tally {
    public static void main(String[] args) throws Exception {
        System.out.println(java.util.Arrays.toString(args));
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in, "UTF-8"));
        int lines = 0;
        for (String line; (line = in.readLine()) != null; lines++) System.out.println(line.length());
        System.out.print("lines: ");
        System.out.println(lines);
    }
}
