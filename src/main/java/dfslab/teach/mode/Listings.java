package dfslab.teach.mode;

import dfslab.engine.listing.CodeLanguage;
import dfslab.engine.listing.Program;
import dfslab.engine.question.Search;
import dfslab.teach.figure.CodeView;
import dfslab.teach.figure.ListingView;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;

/** A search's listing in each language, cut when it is first asked for. */
final class Listings {
    private final Search search;
    private final Map<CodeLanguage, Optional<CodeView>> cut = new EnumMap<>(CodeLanguage.class);

    Listings(Search search) {
        this.search = search;
    }

    Optional<CodeView> in(CodeLanguage language) {
        return cut.computeIfAbsent(language, key -> Program.listing(search, key).map(ListingView::new));
    }
}
