package dfslab.puzzle.lock;

import dfslab.puzzle.Contest;
import dfslab.puzzle.Drawing;
import dfslab.puzzle.Judge;
import dfslab.puzzle.Marks;
import dfslab.puzzle.Mistake;
import dfslab.puzzle.NearMiss;
import dfslab.puzzle.PuzzleType;
import dfslab.puzzle.Question;
import dfslab.puzzle.Reading;
import dfslab.puzzle.Setup;
import dfslab.search.Refusal;
import dfslab.text.InputText;
import dfslab.text.Message;
import dfslab.text.NumberLine;
import dfslab.text.Size;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** The phone lock. */
public enum LockType implements PuzzleType {
    LOCK;

    private static final int MOST_DOTS_WITH_MISTAKES = 10;
    private static final int MOST_CASES = 1_000;
    private static final int MOST_NOTES = 3;
    /** Segments as the problem's statement writes them, such as {@code 1-2-3, 4-5}. */
    private static final Pattern CHAINS = Pattern.compile("\\s*+\\d++\\h*+[-–][-–\\d\\s,]*+");

    @Override
    public String id() {
        return "lock";
    }

    @Override
    public Message title() {
        return Message.of("lock.title");
    }

    @Override
    public Message prompt() {
        return Message.of("lock.prompt");
    }

    @Override
    public Message about() {
        return Message.of("lock.about");
    }

    @Override
    public Question standard() {
        return LockQuestion.DEFAULT;
    }

    @Override
    public List<Refusal> pruningRules() {
        return List.of(LockRefusal.SEEN);
    }

    @Override
    public Judge judge() {
        return new LockJudge();
    }

    @Override
    public List<Mistake> mistakes(Question question) {
        return ((LockQuestion) question).pad().dots() > MOST_DOTS_WITH_MISTAKES
                ? List.of()
                : List.of(
                        Mistake.Common.NO_UNMARK,
                        LockMistake.NO_SKIP_RULE,
                        LockMistake.NEVER_JUMP,
                        LockMistake.NO_MINIMUM);
    }

    @Override
    public Set<String> programFeatures(Question question) {
        LockQuestion lock = (LockQuestion) question;
        Set<String> features = new HashSet<>();
        if (!lock.marks().unseen().isEmpty()) {
            features.add(LockRefusal.UNSEEN.word());
        }
        if (!lock.dots().used().isEmpty()) {
            features.add("uses");
        }
        if (!lock.dots().avoided().isEmpty()) {
            features.add(LockRefusal.AVOIDED.word());
        }
        if (lock.longest() < lock.pad().dots()) {
            features.add(LockRefusal.LENGTH.word());
        }
        if (Math.max(lock.pad().size().rows(), lock.pad().size().columns()) > 3) {
            features.add("wide");
        }
        if (lock.marks().seen().isEmpty()) {
            features.add("unmarked");
        }
        if (lock.pad().size().equals(new Size(2, 2)) && !lock.tactics().makes(LockMistake.NEVER_JUMP)) {
            features.add("narrow");
        }
        return features;
    }

    @Override
    public Drawing draw(Setup setup) {
        LockQuestion lock = (LockQuestion) setup.question();
        return new LockDrawing(lock.pad(), lock.marks(), lock.dots());
    }

    @Override
    public boolean mayOwn(String text) {
        List<NumberLine> lines = NumberLine.split(text);
        return CHAINS.matcher(InputText.plain(text)).matches()
                || (!lines.isEmpty()
                        && (lines.size() == 1 || lines.get(0).words().size() == 1));
    }

    @Override
    public Reading read(String text, String fileName, Question shown) {
        if (CHAINS.matcher(InputText.plain(text)).matches()) {
            LockQuestion lock = (LockQuestion) shown;
            Marks marks =
                    new Marks(InputText.parse(text, fileName, chains -> Marks.parse(chains, lock.pad())), List.of());
            return new Reading.Questions(
                    List.of(lock.with(marks)),
                    Message.of("lock.loaded-chains", marks.seen().size()));
        }
        List<LockCase> cases = InputText.parse(text, fileName, LockCase::parse);
        Message read =
                Message.of(cases.size() > MOST_CASES ? "lock.loaded-some" : "lock.loaded", cases.size(), MOST_CASES);
        return new Reading.Questions(
                cases.stream()
                        .limit(MOST_CASES)
                        .<Question>map(LockCase::question)
                        .toList(),
                cases.stream()
                        .flatMap(each -> each.notes().stream())
                        .limit(MOST_NOTES)
                        .reduce(read, Message::then));
    }

    @Override
    public List<NearMiss> nearMisses(Question question) {
        LockQuestion lock = (LockQuestion) question;
        Marks touching = new Marks(
                lock.marks().seen(),
                lock.pad().segments().stream()
                        .filter(segment -> !lock.pad().touches(segment))
                        .toList());
        List<NearMiss> misses =
                new ArrayList<>(List.of(new NearMiss(lock.with(touching), Message.of("lock.miss-touching"))));
        for (int length = lock.shortest(); length <= lock.longest(); length++) {
            misses.add(new NearMiss(lock.withLengths(length, length), Message.of("lock.miss-length", length)));
        }
        for (int least = 2; least <= lock.shortest() + 1; least++) {
            misses.add(new NearMiss(
                    lock.withLengths(least, lock.longest()), Message.of("lock.miss-shortest", least, lock.shortest())));
        }
        return misses;
    }

    @Override
    public Optional<Contest> contest() {
        return Optional.of(new LockContest());
    }
}
