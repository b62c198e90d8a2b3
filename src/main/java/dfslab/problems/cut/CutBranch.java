package dfslab.problems.cut;

import dfslab.engine.graph.count.GrowingPath;
import dfslab.engine.question.Branch;
import dfslab.engine.search.Path;
import dfslab.engine.search.Progress;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** The cuts that begin with a question's prefix. While symmetry still has a say they are counted; then a diagram holds them. */
final class CutBranch implements Branch {
    private final CutQuestion question;
    private final Path prefix;
    private @Nullable Branch inDiagram;

    CutBranch(CutQuestion question) {
        this.question = question;
        prefix = question.tactics().prefix();
    }

    @Override
    public BigInteger size(Progress progress) {
        return question.counter().count(progress);
    }

    @Override
    public Branch into(int move, Progress progress) {
        if (prefix.isEmpty() || question.prefixHasMirror()) {
            return new CutBranch(question.goingOn(move));
        }
        if (inDiagram == null) {
            inDiagram = FoldedBoard.after(question, prefix)
                    .<Branch>map(folded -> new InDiagram(folded, prefix, folded.ways(progress)))
                    .orElse(Branch.NONE);
        }
        return inDiagram.into(move, progress);
    }

    private final class InDiagram implements Branch {
        private final FoldedBoard folded;
        private final Path walk;
        private final GrowingPath ways;

        InDiagram(FoldedBoard folded, Path walk, GrowingPath ways) {
            this.folded = folded;
            this.walk = walk;
            this.ways = ways;
        }

        @Override
        public BigInteger size(Progress progress) {
            return ways.size(progress);
        }

        @Override
        public Branch into(int move, Progress progress) {
            Path longer = walk.plus(move);
            int point = question.board().endOf(longer);
            if (question.board().onRim(point)) {
                return question.owedAfter(longer).isEmpty() ? Branch.ending(BigInteger.ONE) : Branch.NONE;
            }
            return new InDiagram(folded, longer, ways.to(folded.vertexAt(point), progress));
        }
    }
}
