import java.io.*;
import java.lang.foreign.*;
import java.lang.ref.Cleaner;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.security.*;
import java.text.*;
import java.time.*;
import java.time.format.*;
import java.util.*;
import java.util.concurrent.*;
import java.util.logging.*;
import java.util.stream.*;
import javax.crypto.Cipher;
import javax.crypto.spec.*;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.xpath.XPathFactory;

/** A little of each module that is plain Java. */
public class LibraryTour {
    static void show(Callable<?> action) {
        try {
            System.out.println(action.call());
        } catch (Throwable thrown) {
            System.out.println(thrown);
        }
    }

    public static void main(String[] args) {
        show(() -> {
            var document = DocumentBuilderFactory.newInstance().newDocumentBuilder().parse(new ByteArrayInputStream("<a><b n='1'/><b n='2'/></a>".getBytes()));
            return XPathFactory.newInstance().newXPath().evaluate("sum(//b/@n)", document);
        });
        show(() -> {
            Logger logger = Logger.getLogger("tour");
            logger.setUseParentHandlers(false);
            logger.addHandler(new StreamHandler() {
                @Override public void publish(LogRecord record) { System.out.println(record.getSourceClassName() + " " + record.getMessage()); }
            });
            logger.warning("logged");
            return System.getLogger("tour").isLoggable(System.Logger.Level.DEBUG);
        });
        show(() -> java.sql.DriverManager.getConnection("jdbc:none:"));
        show(() -> new javax.script.ScriptEngineManager().getEngineFactories());
        show(() -> javax.tools.ToolProvider.getSystemJavaCompiler().name());
        show(() -> new javax.naming.ldap.LdapName("cn=a,o=b").getRdns());
        show(() -> java.net.http.HttpRequest.newBuilder(java.net.URI.create("http://example.invalid/")).build());
        show(() -> java.util.random.RandomGeneratorFactory.of("L64X128MixRandom").create(1).nextInt());
        show(() -> ZonedDateTime.of(2024, 3, 31, 2, 30, 0, 0, ZoneId.of("Europe/Berlin")).format(DateTimeFormatter.ofLocalizedDateTime(FormatStyle.FULL).withLocale(Locale.GERMANY)).chars().sum());
        show(() -> TimeZone.getDefault().getOffset(0) == ZoneId.systemDefault().getRules().getOffset(Instant.EPOCH).getTotalSeconds() * 1000);
        show(() -> Currency.getInstance(Locale.JAPAN) + " " + Collator.getInstance(Locale.FRENCH).compare("cote", "Cote"));
        show(() -> HexFormat.of().formatHex("\u65e5\u672c".getBytes(Charset.forName("ISO-2022-JP"))) + " " + Character.getName(0x1F600));
        show(() -> {
            Cipher cipher = Cipher.getInstance("AES/GCM/NoPadding");
            cipher.init(Cipher.ENCRYPT_MODE, new SecretKeySpec(new byte[16], "AES"), new GCMParameterSpec(128, new byte[12]));
            return new BigInteger(1, cipher.doFinal(new byte[4]));
        });
        show(() -> KeyPairGenerator.getInstance("Ed25519").generateKeyPair().getPublic().getFormat() + " " + Security.getProviders().length);
        show(() -> {
            MemorySegment segment;
            try (Arena arena = Arena.ofShared()) {
                segment = arena.allocateFrom("text");
                System.out.println(segment.getString(0) + " " + segment.asByteBuffer().get(1));
            }
            return segment.get(ValueLayout.JAVA_BYTE, 0);
        });
        show(() -> ByteBuffer.allocateDirect(8).putLong(0, 1).asIntBuffer().get(1));
        show(() -> {
            var field = Class.forName("sun.misc.Unsafe").getDeclaredField("theUnsafe");
            field.setAccessible(true);
            return field.get(null).getClass().getModule();
        });
        show(() -> {
            System.setProperty("java.util.prefs.userRoot", java.nio.file.Files.createTempDirectory("prefs").toString());
            var node = java.util.prefs.Preferences.userRoot().node("library-tour");
            node.putInt("count", 3);
            node.flush();
            int count = node.getInt("count", 0);
            node.removeNode();
            return count;
        });
        show(() -> {
            var cleaned = new CountDownLatch(1);
            Cleaner.create().register(new Object(), cleaned::countDown);
            while (!cleaned.await(10, TimeUnit.MILLISECONDS)) System.gc();
            return "cleaned";
        });
        show(() -> IntStream.range(0, 10_000).parallel().boxed().gather(Gatherers.mapConcurrent(8, n -> n % 7)).collect(Collectors.summingInt(n -> n)));
        show(() -> Runtime.version().feature() + " " + Object.class.getPackage() + " " + Object.class.getResource("Object.class"));
        show(() -> LibraryTour.class.getProtectionDomain().getCodeSource().getLocation().getProtocol() + " " + int[].class.getProtectionDomain().getCodeSource());
        show(() -> ModuleLayer.boot().findModule("java.sql").orElseThrow().getClassLoader().getName());
    }
}
