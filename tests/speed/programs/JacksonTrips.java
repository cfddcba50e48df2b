// jars: jackson-core jackson-databind jackson-annotations
import com.fasterxml.jackson.databind.ObjectMapper;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

// Jackson writes objects as JSON, and reads them back.
public class JacksonTrips {
    public static class Stop {
        public String name;
        public double latitude;
        public List<Integer> lines = new ArrayList<>();
        public Map<String, Boolean> has = new TreeMap<>();
    }

    public static void main(String[] args) throws Exception {
        int rounds = args.length > 0 ? Integer.parseInt(args[0]) : 40;
        Stop[] stops = new Stop[5000];
        for (int i = 0; i < stops.length; i++) {
            Stop stop = stops[i] = new Stop();
            stop.name = "stop \"" + i + "\"";
            stop.latitude = i / 64.0;
            for (int k = 0; k < i % 9; k++) {
                stop.lines.add(k * i);
                stop.has.put("f" + k, k % 2 == 0);
            }
        }
        ObjectMapper mapper = new ObjectMapper();
        long sum = 0;
        for (int round = 0; round < rounds; round++) {
            String json = mapper.writeValueAsString(stops);
            stops = mapper.readValue(json, Stop[].class);
            sum += json.hashCode() + mapper.readTree(json).size();
        }
        System.out.println(sum);
    }
}
