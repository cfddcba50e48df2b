import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.reflect.TypeToken;
import java.util.List;
import java.util.Map;

public class GsonRoundTrip {
    record Shop(String name, Inventory stock) {}

    public static void main(String[] args) {
        Gson gson = new GsonBuilder().setPrettyPrinting().create();
        Inventory stock = new Inventory().add("nails", 40, Inventory.Unit.PIECE).add("茶", 0.25, Inventory.Unit.LITRE);
        String json = gson.toJson(Map.of("shops", List.of(new Shop("\"Corner\" <1>", stock))));
        System.out.println(json);
        Map<String, List<Shop>> read = gson.fromJson(json, new TypeToken<Map<String, List<Shop>>>() {});
        System.out.println(read.get("shops").getFirst().stock().total(Inventory.Unit.LITRE));
        System.out.println(gson.toJson(read).equals(json));
    }
}
