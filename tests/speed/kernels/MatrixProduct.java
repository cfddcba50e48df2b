// An inner loop over floats that vector instructions suit.
public class MatrixProduct {
    public static void main(String[] args) {
        int rounds = args.length > 0 ? Integer.parseInt(args[0]) : 3;
        int size = 900;
        float[][] left = new float[size][size], right = new float[size][size], product = new float[size][size];
        for (int i = 0; i < size; i++) right[i][i * 7 % size] = i;
        for (int round = 0; round < rounds; round++) {
            for (int i = 0; i < size; i++) {
                for (int k = 0; k < size; k++) {
                    float factor = left[i][k] + 1;
                    float[] from = right[k], to = product[i];
                    for (int j = 0; j < size; j++) to[j] += factor * from[j];
                }
            }
        }
        System.out.println(product[1][1]);
    }
}
