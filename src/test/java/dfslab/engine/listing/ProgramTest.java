package dfslab.engine.listing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dfslab.RandomQuestions;
import dfslab.Samples;
import dfslab.engine.question.HasListing;
import dfslab.engine.question.Mistake;
import dfslab.engine.question.Question;
import dfslab.engine.search.Position;
import dfslab.engine.search.Step;
import dfslab.engine.solve.Solver;
import dfslab.engine.text.Assets;
import dfslab.engine.text.Language;
import dfslab.problems.lock.LockQuestion;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.LongRange;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class ProgramTest {
    private static final Map<String, String> INPUTS =
            Map.of("lock", Samples.text("lock-judge.in"), "cycles", Samples.text("cycles-judge.in"), "cut", "");

    @TempDir
    Path folder;

    @Property(tries = 150, seed = "6")
    void everyStepLightsTheLineOfItsTrueReasonInEveryLanguage(@ForAll @LongRange(max = 1_000_000) long seed) {
        Question question = RandomQuestions.maybeFaulty(seed);
        for (CodeLanguage language : CodeLanguage.values()) {
            Listing listing = Samples.listing(question, language);
            Set<String> missed = Samples.positions(question.root()).stream()
                    .skip(1)
                    .map(Position::step)
                    .filter(step -> !(step.call().caller() == null
                            && listing.eventOf(step).equals("root")))
                    .filter(step -> question.hasSolutions() || step.kind() != Step.Kind.FOUND)
                    .filter(step -> !listing.eventOf(step)
                            .endsWith(
                                    step.kind() == Step.Kind.REFUSE
                                            ? ":" + step.reason().word()
                                            : step.kind().word()))
                    .map(step -> step.kind() + " " + step.refusal())
                    .collect(Collectors.toSet());
            assertThat(missed).as("%s in %s", question, language).isEmpty();
            assertThat(listing.lines().stream().filter(Listing.Line::faulty))
                    .hasSize(question.tactics().isFaulty() ? 1 : 0);
            assertThat(listing.lines())
                    .noneMatch(line -> line.text().contains("@") || line.text().contains("~"));
            assertThat(listing.lines().stream().flatMap(line -> line.tokens().stream()))
                    .allMatch(
                            token -> token.text(Language.ENGLISH).equals(token.text()),
                            "has the comment of its message");
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "lock", "lock --size 2x4 --seen 1-2 --unseen 2-3", "cycles", "cycles --goal path --unseen 1-2", "cut",
                        "cut --up-to reflection",
                "permutations --items 1,1,2", "subsets --items 1,1,2", "queens --size 5", "queens --size 5 --prefix 1",
                        "maze", "maze --goal visit",
                "cycles --graph arrows --goal visit --forest",
                        "cycles --graph domino --goal visit --compare --unseen A-B"
            })
    void aMysteryAcceptsOnlyItsFaultyLineOrTheNeighboursOfAMissingOne(String scene) {
        Question right = Samples.question(scene);
        assertThat(right.mistakes()).isNotEmpty().allSatisfy(mistake -> {
            for (CodeLanguage language : CodeLanguage.values()) {
                List<Listing.Line> told = Samples.listing(right.withMistake(mistake), language).lines().stream()
                        .filter(line -> !line.absent())
                        .toList();
                int fault = told.stream().map(Listing.Line::faulty).toList().indexOf(true);
                boolean isMissing = told.get(fault).text().strip().startsWith(language.comment());
                Listing mystery = Samples.listing(right.withMistake(mistake).withMystery(true), language);
                List<Listing.Line> lines = mystery.lines();
                assertThat(mystery.hasGap()).isEqualTo(isMissing);
                assertThat(lines).hasSize(told.size() - (isMissing ? 1 : 0));
                assertThat(IntStream.range(0, lines.size())
                                .filter(at -> lines.get(at).faulty()))
                        .as("%s in %s", mistake, language)
                        .containsExactlyElementsOf(IntStream.rangeClosed(isMissing ? fault - 1 : fault, fault)
                                .filter(at -> at < lines.size())
                                .boxed()
                                .toList());
            }
        });
    }

    @Test
    void aBreakpointGoesToTheNextLineThatMakesAStep() {
        Listing listing = Samples.listing(LockQuestion.DEFAULT, CodeLanguage.JAVA);
        assertThat(listing.eventFrom(0)).isEqualTo("enter");
        assertThat(listing.eventFrom(6)).isEqualTo("refuse:skips");
        assertThat(listing.eventFrom(listing.lines().size() - 1)).isEqualTo("leave");
    }

    static Stream<Object[]> programs() {
        return INPUTS.keySet().stream()
                .sorted()
                .flatMap(problem ->
                        Arrays.stream(CodeLanguage.values()).map(language -> new Object[] {problem, language}));
    }

    @Tag("programs")
    @ParameterizedTest
    @MethodSource("programs")
    void theProgramsSolveTheContestProblemsAndMakeTheirMistakes(String problem, CodeLanguage language)
            throws Exception {
        Question question = Samples.question(problem);
        Program program = new Program((HasListing) Samples.question(problem), language);
        String input = INPUTS.get(problem);
        String expected = Samples.run(input.getBytes(UTF_8), problem + " judge").out();
        assertThat(run(
                        Assets.ofProblem(problem, "listing." + language.extension() + ".txt")
                                .orElseThrow(),
                        language,
                        input))
                .as("the file as it stands")
                .isEqualTo(expected);
        assertThat(run(program.forContest((HasListing) question, false), language, input))
                .isEqualTo(expected);
        if (problem.equals("cycles")) {
            assertThat(run(program.forContest((HasListing) question, true), language, input))
                    .isEqualTo(expected.replace(": ", ":  "));
        } else if (problem.equals("lock")) {
            assertThat(run(program.forContest((HasListing) question, true), language, "4\n2 4\n2 5\n8 5\n8 6\n"))
                    .isEqualTo("258\n");
        }
        assertThat(run(program.forContest((HasListing) Solver.fullyPruned(question), false), language, input))
                .isEqualTo(expected);
        Map<String, Set<String>> variants = new LinkedHashMap<>();
        question.mistakes().stream()
                .map(Mistake::word)
                .forEach(mistake -> variants.put("--mistake " + mistake, Set.of(mistake, "quarter-turn")));
        variants.putAll(
                switch (problem) {
                    case "lock" -> Map.of("--length 4-9", Set.of("wide", "prefix", "unseen", "length"));
                    case "cycles" ->
                        Map.of(
                                "--undirected",
                                Set.of("undirected", "marked", "unseen", "prefix", "dead-end", "cut-off"),
                                "--goal path",
                                Set.of("open", "marked", "unseen", "dead-end", "cut-off"),
                                "--goal path --end 20",
                                Set.of("open", "end", "dead-end"),
                                "--goal simple-path --end 20",
                                Set.of("open", "simple", "marked", "unseen", "cut-off"));
                    default ->
                        Map.of(
                                "--up-to nothing",
                                Set.of("prefix"),
                                "--up-to half-turn",
                                Set.of("half-turn"),
                                "--up-to reflection",
                                Set.of("quarter-turn", "mirror"));
                });
        for (Map.Entry<String, Set<String>> variant : variants.entrySet()) {
            String asked =
                    problem + " list --as judge " + variant.getKey() + (problem.equals("cycles") ? " --start 5" : "");
            assertThat(run(program.with(variant.getValue()), language, problem.equals("lock") ? "1 0" : input))
                    .as(asked)
                    .isEqualTo(Samples.run(asked).out());
        }
    }

    @Tag("programs")
    @ParameterizedTest
    @EnumSource(CodeLanguage.class)
    void theProgramsHonourMarks(CodeLanguage language) throws Exception {
        boolean python = language == CodeLanguage.PYTHON;
        String cut = new Program((HasListing) Samples.question("cut"), language)
                .with(Set.of("half-turn", "marked", "unseen", "seen", "prefix"))
                .replaceFirst("(?<!UN)SEEN = ..", python ? "SEEN = [((2, 1), (3, 1))]" : "SEEN = {{2, 1, 3, 1}}")
                .replaceFirst("UNSEEN = ..", python ? "UNSEEN = [((4, 2), (4, 3))]" : "UNSEEN = {{4, 2, 4, 3}}")
                .replace(
                        "const std::vector<Edge> SEEN;",
                        "const Edge ON = {2, 1, 3, 1}; const std::vector<Edge> SEEN(1, ON);")
                .replace(
                        "const std::vector<Edge> UNSEEN;",
                        "const Edge OFF = {4, 2, 4, 3}; const std::vector<Edge> UNSEEN(1, OFF);");
        assertThat(run(cut, language, ""))
                .isEqualTo(Samples.run("cut count --seen c2-d2 --unseen e3-e4").out());
        String lock = new Program((HasListing) Samples.question("lock"), language)
                .with(Set.of("uses", "avoided"))
                .replaceFirst("USED = (\\{}|set\\(\\))", "USED = {5}")
                .replace("<int> USED;", "<int> USED(1, 5);");
        assertThat(run(lock, language, "1 0"))
                .isEqualTo(Samples.run("lock count --uses 5").out());
    }

    @Tag("programs")
    @ParameterizedTest
    @EnumSource(CodeLanguage.class)
    void theProgramForPermutationsPrintsWhatTheSearchFinds(CodeLanguage language) throws Exception {
        Program program = new Program((HasListing) Samples.question("permutations"), language);
        for (String more : List.of("", " --mistake no-unmark", " --mistake no-equal-check")) {
            String options = " --items b,a,b,c --length 3" + more;
            assertThat(run(
                            program.forContest((HasListing) Samples.question("permutations" + options), false),
                            language,
                            "4 3\nb a b c\n"))
                    .isEqualTo(Samples.run("permutations list" + options).out());
        }
        assertThat(run(program.with(Set.of("prefix")), language, "3 3 1 2 3"))
                .isEqualTo(Samples.run("permutations list").out());
    }

    @Tag("programs")
    @ParameterizedTest
    @EnumSource(CodeLanguage.class)
    void theProgramForPlainDfsPrintsItsOrder(CodeLanguage language) throws Exception {
        for (String more : List.of("", " --forest", " --forest --mistake mark-on-push", " --mistake no-visited-test")) {
            String options = " --goal visit --edges 1>2,1>3,1>4,2>4,5>3" + more;
            HasListing question = (HasListing) Samples.question("cycles" + options);
            assertThat(run(
                            new Program(question, language).forContest(question, false),
                            language,
                            "5 5 1 2 1 3 1 4 2 4 5 3"))
                    .isEqualTo(Samples.run("cycles list" + options).out());
        }
    }

    @Tag("programs")
    @ParameterizedTest
    @EnumSource(CodeLanguage.class)
    void theProgramsOfTheCourseFindWhatTheSearchFinds(CodeLanguage language) throws Exception {
        String map = "3 4 S... .#.. ...T";
        for (Map.Entry<String, String> run : List.of(
                Map.entry("queens --size 6 --prune no-room", "6"),
                Map.entry("queens --size 5 --mistake one-diagonal", "5"),
                Map.entry("queens --size 5 --mistake no-unmark", "5"),
                Map.entry(
                        "subsets --items 2,-1,2,3,1 --choose 3 --sum 4 --prune too-many,too-few,out-of-reach",
                        "5 2 -1 2 3 1 3 4"),
                Map.entry("subsets --mistake from-zero", "3 1 2 3"),
                Map.entry("subsets --mistake no-unmark", "3 1 2 3"),
                Map.entry("subsets --items 1,1,2 --mistake no-equal-check", "3 1 1 2"),
                Map.entry("maze --rows S...,.#..,...T --prune cut-off", map),
                Map.entry("maze --rows S...,.#..,...T --mistake no-start-mark", map),
                Map.entry("maze --rows S...,.#..,...T --mistake no-unmark", map),
                Map.entry("maze --rows S..,...,..T --goal path --prune cut-off", "3 3 S.. ... ..T"),
                Map.entry("maze --rows S..,... --goal path", "2 3 S.. ..."))) {
            HasListing question = (HasListing) Samples.question(run.getKey());
            assertThat(run(new Program(question, language).forContest(question, false), language, run.getValue()))
                    .as(run.getKey())
                    .isEqualTo(Samples.run(run.getKey().replaceFirst(" ", " list "))
                            .out());
        }
        HasListing flood = (HasListing) Samples.question("maze --goal visit");
        assertThat(run(new Program(flood, language).forContest(flood, false), language, "2 4 S.#. ..#T"))
                .isEqualTo("4\n");
    }

    private String run(String source, CodeLanguage language, String input) throws Exception {
        String file = Files.writeString(folder.resolve("Main." + language.extension()), source)
                .toString();
        String binary = folder.resolve("main").toString();
        return switch (language) {
            case JAVA ->
                execute(
                        input,
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        file);
            case PYTHON -> execute(input, "python3", file);
            case CPP ->
                execute("", "g++", "-std=c++98", "-pedantic", "-Wall", "-Werror", "-o", binary, file)
                        + execute(input, binary);
        };
    }

    private String execute(String input, String... command) throws Exception {
        Process process = new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectInput(Files.writeString(folder.resolve("input"), input).toFile())
                .start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8).replace("\r", "");
        assertThat(process.waitFor()).as(output).isZero();
        return output;
    }
}
