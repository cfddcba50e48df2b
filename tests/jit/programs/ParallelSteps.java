import java.util.Arrays;
import java.util.stream.IntStream;

// Turns end at every place in a hot lambda and in its callers, the recording of an event among them.
public class ParallelSteps {
    public static void main(String[] args) {
        int[] visits = new int[30_000];
        IntStream.range(0, visits.length).parallel().forEach(index -> visits[index] += weight(index));
        System.out.println(Arrays.stream(visits).summaryStatistics());
    }

    static int weight(int index) {
        return 1 + index % 3;
    }
}
