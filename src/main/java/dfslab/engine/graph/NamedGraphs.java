package dfslab.engine.graph;

import dfslab.engine.text.BadInput;
import dfslab.engine.text.InputText;
import dfslab.engine.text.Message;
import dfslab.engine.text.Numbers;
import dfslab.engine.text.Size;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** The graphs that have a name. Scripts rely on how their vertices are numbered, so that never changes. */
public final class NamedGraphs {
    public static final String DODECAHEDRON = "dodecahedron";

    /** Every fixed name, and a few members of each family. */
    public static final List<String> EXAMPLES = List.of(
            DODECAHEDRON,
            "domino",
            "arrows",
            "tasks",
            "tetrahedron",
            "cube",
            "octahedron",
            "icosahedron",
            "truncated-icosahedron",
            "herschel",
            "tutte",
            "petersen",
            "heawood",
            "complete:5",
            "complete:8",
            "hypercube:4",
            "grid:4x4",
            "grid:6x6",
            "grid:8x8",
            "grid:10x10",
            "knight:5x5",
            "knight:5x6",
            "knight:6x6",
            "knight:8x8");

    private static final String FAMILIES = "complete:N, hypercube:N, grid:RxC, knight:RxC";
    private static final int LARGEST_COMPLETE = (int) ((1 + Math.sqrt(1 + 8.0 * Graph.MAX_EDGES)) / 2);
    private static final int LARGEST_HYPERCUBE =
            Integer.numberOfTrailingZeros(Integer.highestOneBit(Graph.MAX_VERTICES));

    /** A name that is known to be valid; the parameter is empty for a fixed graph. */
    private record Name(String family, String parameter) {
        int number() {
            return Integer.parseInt(parameter);
        }

        Size size() {
            return Size.parse(parameter);
        }
    }

    private NamedGraphs() {}

    public static Graph parse(String name) {
        Name known = read(name);
        return switch (known.family()) {
            case "domino" -> Constructions.domino();
            case "arrows" -> ListedGraphs.arrows();
            case "tasks" -> ListedGraphs.tasks();
            case "tetrahedron" -> Constructions.complete(4);
            case "cube" -> Constructions.hypercube(3);
            case "octahedron" -> Constructions.octahedron();
            case "icosahedron" -> Constructions.icosahedron();
            case "truncated-icosahedron" -> ListedGraphs.football();
            case "herschel" -> ListedGraphs.herschel();
            case "tutte" -> ListedGraphs.tutte();
            case "petersen" -> ListedGraphs.petersen();
            case "heawood" -> ListedGraphs.heawood();
            case "complete" -> Constructions.complete(known.number());
            case "hypercube" -> Constructions.hypercube(known.number());
            case "grid" -> Constructions.leaps(known.size(), 0, 1);
            case "knight" -> Constructions.leaps(known.size(), 1, 2);
            default -> Constructions.dodecahedron();
        };
    }

    /** {@code Grid:6} as {@code grid:6x6}. */
    public static String canonical(String name) {
        Name known = read(name);
        return known.parameter().isEmpty() ? known.family() : known.family() + ":" + known.parameter();
    }

    /** The board whose cells are the vertices, row by row. */
    public static Optional<Size> board(String name) {
        Name known = read(name);
        return known.family().equals("grid") || known.family().equals("knight")
                ? Optional.of(known.size())
                : Optional.empty();
    }

    public static Message title(String name) {
        Name known = read(name);
        String key = "graph.title." + known.family();
        return known.parameter().isEmpty()
                ? Message.of(key)
                : Message.of(key, board(name).map(Size::label).orElse(known.parameter()));
    }

    private static Name read(String name) {
        String[] parts = InputText.plain(name).toLowerCase(Locale.ROOT).split(":", 2);
        String family = parts[0].strip();
        if (parts.length == 1 && EXAMPLES.contains(family)) {
            return new Name(family, "");
        }
        if (parts.length == 1 && family.equals("football")) {
            return new Name("truncated-icosahedron", "");
        }
        String parameter = parts.length == 1 ? "" : parts[1];
        return switch (family) {
            case "complete" -> new Name(family, number(family, parameter, 3, LARGEST_COMPLETE));
            case "hypercube" -> new Name(family, number(family, parameter, 2, LARGEST_HYPERCUBE));
            case "grid", "knight" -> new Name(family, size(parameter));
            default -> throw unknown(name);
        };
    }

    private static String number(String family, String text, int least, int most) {
        return Long.toString(Numbers.within(text, least, most, Message.of("graph.name.parameter", family)));
    }

    private static String size(String text) {
        Size size = Size.parse(text);
        if (size.cells() < 1 || size.cells() > Graph.MAX_VERTICES) {
            throw new BadInput("graph.name.cells", size.label(), size.cells(), Graph.MAX_VERTICES);
        }
        return size.toString();
    }

    private static BadInput unknown(String name) {
        List<String> fixed =
                EXAMPLES.stream().filter(example -> !example.contains(":")).toList();
        return new BadInput("input.choice", InputText.excerpt(name), String.join(", ", fixed) + ", " + FAMILIES);
    }
}
