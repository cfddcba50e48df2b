// jars: clojure-1.12 spec.alpha core.specs.alpha
import clojure.java.api.Clojure;
import clojure.lang.IFn;

// Clojure starts, and works with lazy sequences and persistent collections.
public class ClojureQueens {
    static final String SCRIPT = """
        (defn safe? [placed column]
          (not-any? (fn [[distance other]] (#{0 (inc distance)} (abs (- other column))))
                    (map-indexed vector placed)))
        (defn queens [size row]
          (if (zero? row)
            [()]
            (for [placed (queens size (dec row)) column (range size) :when (safe? placed column)]
              (conj placed column))))
        (defn ledger [round]
          (reduce (fn [books n] (update-in books [(mod n 101) (keyword (str "k" (mod n 13)))] (fnil + 0) n))
                  {} (range round (+ round 30000))))
        (fn [round]
          (+ (count (queens 8 8))
             (->> (ledger round) vals (mapcat vals) sort (partition 2) (map #(apply max %)) (reduce +))))
        """;

    public static void main(String[] args) {
        int rounds = args.length > 0 ? Integer.parseInt(args[0]) : 12;
        IFn work = (IFn) Clojure.var("clojure.core", "load-string").invoke(SCRIPT);
        long checksum = 0;
        for (long round = 0; round < rounds; round++) checksum += (Long) work.invoke(round);
        System.out.println(checksum);
    }
}
