// StringBuilder, and the common methods of String.
public class BuildingText {
    public static void main(String[] args) {
        int rounds = args.length > 0 ? Integer.parseInt(args[0]) : 5000;
        long checksum = 0;
        for (int round = 0; round < rounds; round++) {
            StringBuilder table = new StringBuilder();
            for (int row = 0; row < 1000; row++) {
                table.append("<tr id=").append(round + row).append('>').append(row % 3 == 0).append("</tr>\n");
            }
            for (String line : table.toString().split("\n")) {
                String cell = line.substring(line.indexOf('>') + 1, line.lastIndexOf('<'));
                checksum += cell.toUpperCase().hashCode() + line.replace("tr", "row").length();
            }
        }
        System.out.println(checksum);
    }
}
