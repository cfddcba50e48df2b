import java.security.MessageDigest;
import java.util.HexFormat;

// A digest, for which HotSpot has the processor's own instructions.
public class Sha256 {
    public static void main(String[] args) throws Exception {
        int rounds = args.length > 0 ? Integer.parseInt(args[0]) : 1500;
        MessageDigest digest = MessageDigest.getInstance("SHA-256");
        byte[] megabyte = new byte[1 << 20];
        for (int i = 0; i < rounds; i++) digest.update(megabyte);
        System.out.println(HexFormat.of().formatHex(digest.digest()));
    }
}
