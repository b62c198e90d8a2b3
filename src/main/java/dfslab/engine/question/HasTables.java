package dfslab.engine.question;

import dfslab.engine.text.Message;
import java.util.List;

/** A search with one outcome, which a worksheet asks for as a whole. Any picture of it would give that away, so each exercise gets a search of its own. */
public interface HasTables extends Question {
    /**
     * A table to fill in.
     *
     * @param kind the kind of exercise, as {@code --kinds} names it
     * @param rowNames the first row is given, and the others are the answer
     * @param columns the entries of each column, from the top
     */
    record Table(String kind, Message prompt, List<Message> rowNames, List<List<Message>> columns) {}

    /** The same board, searched from other starts or in other orders. Empty if the search backtracks. */
    List<HasTables> variants();

    /** How this search differs from its variants. */
    Message setting();

    List<Table> tables();
}
