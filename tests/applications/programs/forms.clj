(defprotocol Shape (area [shape]))
(defrecord Square [side] Shape (area [_] (* side side)))

(defmulti describe class)
(defmethod describe String [text] (str "text of " (count text)))
(defmethod describe :default [other] (str "just " other))

(println (map area [(->Square 3) (->Square 1/2) (->Square 1.5)]))
(println (map describe ["four" 4]))
(println (nth (map first (iterate (fn [[a b]] [b (+' a b)]) [0 1])) 200))
(println (into (sorted-map) (frequencies (re-seq #"\w+" "to be or not to be"))))
(let [total (atom 0)]
  (run! deref (mapv #(future (swap! total + %)) (range 10)))
  (println @total))
(println (try (/ 1 0) (catch ArithmeticException error (.getMessage error))))
(shutdown-agents)
