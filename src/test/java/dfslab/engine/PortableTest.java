package dfslab.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dfslab.Samples;
import dfslab.engine.search.SeededRandom;
import dfslab.engine.solve.Results;
import dfslab.engine.text.BadInput;
import dfslab.engine.text.Patterns;
import java.math.BigInteger;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What stands in for parts of the JDK that the browser lacks must do just what those parts do. */
class PortableTest {
    @Property(tries = 200, seed = "1")
    void aSeedGivesTheNumbersThatItAlwaysGave(@ForAll long seed, @ForAll @IntRange(min = 1) int bound) {
        Random ours = SeededRandom.mixing(seed);
        Random theirs = new Random(new SplittableRandom(seed).nextLong());
        assertThat(List.of(
                        ours.nextInt(), ours.nextInt(bound), ours.nextInt(64), ours.nextBoolean(), ours.nextDouble()))
                .isEqualTo(List.of(
                        theirs.nextInt(),
                        theirs.nextInt(bound),
                        theirs.nextInt(64),
                        theirs.nextBoolean(),
                        theirs.nextDouble()));
        int bits = 1 + bound % 90;
        assertThat(Results.anyNumber(BigInteger.ONE.shiftLeft(bits + 20).subtract(BigInteger.ONE), ours))
                .isEqualTo(new BigInteger(bits + 20, theirs).add(BigInteger.ONE));
    }

    @Property(tries = 300, seed = "2")
    void linesAreThoseOfAString(@ForAll @Chars({'a', ' ', '\n', '\r'}) @StringLength(max = 8) String text) {
        assertThat(Patterns.lines(text).toList()).isEqualTo(text.lines().toList());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"--size", "--size --seen 1-2", "--size 3 --size 4", "--nonsense", "stray", "--mystery --mystery"
            })
    void aSceneIsRefusedAsTheCommandLineRefusesIt(String options) {
        String cause = Samples.run("lock open " + options)
                .err()
                .replace("dfs-lab: ", "")
                .strip();
        assertThatThrownBy(() -> Samples.scene("lock " + options))
                .isInstanceOf(BadInput.class)
                .hasMessage(cause);
    }

    @Test
    void aValueMayFollowAnEqualsSign() {
        assertThat(Samples.scene("lock --size=4 --seen=1-2")).isEqualTo(Samples.scene("lock --size 4 --seen 1-2"));
    }
}
