// jars: lucene-core-8*
import java.util.List;
import java.util.Random;
import org.apache.lucene.analysis.standard.StandardAnalyzer;
import org.apache.lucene.document.*;
import org.apache.lucene.index.*;
import org.apache.lucene.search.*;
import org.apache.lucene.store.*;

// Lucene indexes documents, and searches them for phrases.
public class LuceneSearch {
    static final Random RANDOM = new Random(9);

    static String word() {
        return "w" + Integer.toString((int) Math.abs(RANDOM.nextGaussian() * 900), 26);
    }

    public static void main(String[] args) throws Exception {
        int rounds = args.length > 0 ? Integer.parseInt(args[0]) : 20;
        Directory directory = new ByteBuffersDirectory();
        var settings = new IndexWriterConfig(new StandardAnalyzer()).setMergeScheduler(new SerialMergeScheduler());
        try (IndexWriter writer = new IndexWriter(directory, settings)) {
            for (int i = 0; i < rounds * 1000; i++) {
                StringBuilder text = new StringBuilder();
                for (int k = 0; k < 60; k++) text.append(word()).append(' ');
                writer.addDocument(List.of(new TextField("body", text.toString(), Field.Store.YES)));
            }
        }
        IndexSearcher searcher = new IndexSearcher(DirectoryReader.open(directory));
        long hits = 0;
        for (int i = 0; i < rounds * 150; i++) hits += searcher.count(new PhraseQuery(5, "body", word(), word()));
        System.out.println(hits);
    }
}
