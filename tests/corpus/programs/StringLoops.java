import static java.nio.charset.StandardCharsets.*;

import java.nio.CharBuffer;
import java.security.MessageDigest;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Random;

// What works on many characters at a time, at each length and with the odd character at each place.
public class StringLoops {
    static final Random RANDOM = new Random(3);
    static int hash;

    static void note(int value) {
        hash = 31 * hash + value;
    }

    static void note(byte[] bytes) {
        for (byte each : bytes) note(each);
    }

    static void compare(String text, int place, char odd) {
        char[] chars = text.toCharArray();
        chars[place] = odd;
        String other = new String(chars);
        note(text.compareTo(other));
        note(other.compareTo(text.substring(0, place)));
        note(text.equals(other) ? 1 : 0);
        note(other.hashCode());
        note(other.indexOf(odd));
        note(other.indexOf(odd, place + 1));
        note(other.indexOf(odd, 0, place));
        note(other.indexOf(other.substring(place)));
        note(other.indexOf(text.substring(place / 2, place), 1));
        note(other.indexOf("aba", place));
        note(new StringBuilder(other).append("ab").indexOf("bab", place));
        note(other.substring(0, place).concat("\u20ac").hashCode());
        note(Arrays.mismatch(chars, text.toCharArray()));
        note(new String(other.getBytes(UTF_8), UTF_8).hashCode());
        note(other.getBytes(ISO_8859_1));
        note(US_ASCII.encode(CharBuffer.wrap(chars)).hashCode());
    }

    static void copy(int length) {
        for (int shift = -9; shift <= 9; shift += 3) {
            byte[] bytes = new byte[length + 20];
            RANDOM.nextBytes(bytes);
            System.arraycopy(bytes, 10, bytes, 10 + shift, length);
            note(bytes);
            note(Arrays.hashCode(bytes));
        }
    }

    static void refuse(Runnable action) {
        try {
            action.run();
        } catch (RuntimeException e) {
            System.out.println(e);
        }
    }

    public static void main(String[] args) throws Exception {
        for (int length = 0; length <= 70; length += length < 34 ? 1 : 6) {
            for (String letters : new String[] {"ab", "ab\u8061"}) {
                StringBuilder text = new StringBuilder();
                for (int i = 0; i < length; i++) text.append(letters.charAt(RANDOM.nextInt(letters.length())));
                for (int place = 0; place < length; place++) compare(text.toString(), place, "c\u00e9\uff61".charAt((place + length) % 3));
            }
            copy(length);
            System.out.println(length + ": " + hash);
        }
        refuse(() -> "caf\u00e9".getChars(0, 4, new char[3], 0));
        refuse(() -> "\u20ac12".getChars(1, 4, new char[3], 0));
        refuse(() -> new String(new char[3], 2, 2));

        byte[] message = new byte[700];
        RANDOM.nextBytes(message);
        for (String name : new String[] {"MD5", "SHA-1", "SHA-224", "SHA-256", "SHA-384", "SHA-512", "SHA-512/256"}) {
            MessageDigest digest = MessageDigest.getInstance(name);
            digest.update(message, 1, 699);
            MessageDigest copy = (MessageDigest) digest.clone();
            copy.update(digest.digest());
            System.out.println(name + " " + HexFormat.of().formatHex(copy.digest(digest.digest())));
        }
    }
}
