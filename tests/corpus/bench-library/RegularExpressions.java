import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

// Stresses java.util.regex: compiling, groups, alternation, backtracking, splitting and replacing.
public class RegularExpressions {
    static final String[] PATHS = {"/index.html", "/img/logo-2x.png", "/api/v2/users?id=", "/search?q=glass+jar&page="};

    static String log(Random random) {
        StringBuilder text = new StringBuilder();
        for (int line = 0; line < 200; line++) {
            text.append("10.").append(random.nextInt(256)).append(".0.").append(random.nextInt(256))
                    .append(random.nextBoolean() ? " GET " : " POST ").append(PATHS[random.nextInt(PATHS.length)])
                    .append(random.nextInt(1000)).append(' ').append(200 + random.nextInt(4) * 100)
                    .append(" user").append(random.nextInt(50)).append("@example.org\n");
        }
        return text.toString();
    }

    static long scan(String log) {
        long sum = 0;
        Matcher request = Pattern.compile("(?m)^(\\d{1,3}(?:\\.\\d{1,3}){3}) (GET|POST) (\\S+) (\\d+) .*$").matcher(log);
        while (request.find()) sum += request.group(3).length() + Integer.parseInt(request.group(4));
        sum += Pattern.compile("[\\w.]+@\\w+\\.(?:org|com)").matcher(log).results().count();
        sum += Pattern.compile("(\\d)\\1").matcher(log).replaceAll("<$1>").length();
        return sum + log.split("[\\s?&=]+").length;
    }

    public static void main(String[] args) {
        int rounds = args.length > 0 ? Integer.parseInt(args[0]) : 100;
        Random random = new Random(7);
        long checksum = 0;
        for (int round = 0; round < rounds; round++) checksum = checksum * 31 + scan(log(random));
        System.out.println("RegularExpressions " + checksum);
    }
}
