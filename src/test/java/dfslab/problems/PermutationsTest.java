package dfslab.problems;

import static org.assertj.core.api.Assertions.assertThat;

import dfslab.Samples;
import dfslab.engine.question.Question;
import dfslab.engine.search.Path;
import dfslab.engine.search.Progress;
import dfslab.engine.solve.ResultIndex;
import dfslab.engine.solve.Results;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.LongRange;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PermutationsTest {
    /** Tries every row of indexes, and keeps the first of those that read the same. */
    private static void arrange(List<String> unused, int length, String row, Set<String> found) {
        if (length == 0) {
            found.add(row.strip());
        }
        for (int at = 0; length > 0 && at < unused.size(); at++) {
            List<String> rest = new ArrayList<>(unused);
            String item = rest.remove(at);
            arrange(rest, length - 1, row + " " + item, found);
        }
    }

    @Property(tries = 150, seed = "1")
    void theListCountAndNumbersAgreeWithABruteForce(@ForAll @LongRange(max = 1_000_000) long seed) {
        Random random = new Random(seed * 31);
        List<String> items = random.ints(2 + random.nextInt(5), -1, 4)
                .mapToObj(Integer::toString)
                .toList();
        int length = 1 + random.nextInt(items.size());
        Set<String> rows = new LinkedHashSet<>();
        arrange(items, length, "", rows);
        Question question = Samples.question("permutations --items " + String.join(",", items) + " --length " + length);
        List<String> listed = Samples.solutions(question).stream()
                .map(question.notation()::solution)
                .toList();
        assertThat(listed).containsExactlyElementsOf(rows);
        assertThat(Samples.count(question)).isEqualTo(rows.size());
        int number = random.nextInt(listed.size());
        Path path = question.notation().parseSolution(listed.get(number));
        assertThat(new ResultIndex(question, Progress.NONE).get(BigInteger.valueOf(number + 1L), Progress.NONE))
                .isEqualTo(path);
        assertThat(Results.rank(question, path, Progress.NONE)).isEqualTo(number + 1);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
count --size 20 | 2432902008176640000
count --items m,i,s,s,i,s,s,i,p,p,i | 34650
count --items 1,1,2 --prefix 1,1 | 1
count --items 1,1,2 --mistake no-equal-check | 6
count --mistake no-unmark | 1
list --size 20 --from 2432902008176640000 | 20 19 18 17 16 15 14 13 12 11 10 9 8 7 6 5 4 3 2 1
list --items c,a,b --limit 1 | c a b
rank --size 10 3 8 9 4 10 2 6 5 7 1 | 1000000
rank --items=-1,-2 -2 -1 | 2
""")
    void knownAnswers(String words, String answer) {
        assertThat(Samples.run("permutations " + words).out()).isEqualTo(answer + "\n");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "a,b,甲",
                "a b 甲",
                " a， b、甲 ",
                "[a, b, 甲]",
                "{'a', 'b', '甲'}",
                "[\"a\",\"b\",\"甲\"]",
                "a,b,甲,",
                "ａ，ｂ，甲"
            })
    void itemsAreTakenAsPeopleTypeThem(String typed) {
        assertThat(Samples.run("permutations list --limit 1 --items", typed).out())
                .isEqualTo("a b 甲\n");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
abc | would be a single item
New York, Paris | cannot contain a space
, | There are 0 items
a,b(2) | cannot be an item
1 2 3 4 5 6 7 8 9 a b c d e f g h i j k l | There are 21 items
""")
    void doubtfulItemsAreRefusedWithTheCause(String typed, String cause) {
        Samples.Result result = Samples.run("permutations count --items", typed);
        assertThat(result.code()).isEqualTo(2);
        assertThat(result.err()).contains(cause);
    }
}
