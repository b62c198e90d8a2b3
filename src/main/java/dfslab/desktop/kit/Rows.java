package dfslab.desktop.kit;

import dfslab.engine.picture.Picture;
import java.math.BigInteger;

/** {@link Cells} that are the rows of a list in memory. */
public interface Rows extends Cells {
    int rowCount();

    /** The row that is kept in view when it changes; -1 for none. */
    int currentRow();

    Picture picture(int row, double width);

    String describe(int row);

    void activate(int row);

    @Override
    default BigInteger count() {
        return BigInteger.valueOf(rowCount());
    }

    @Override
    default BigInteger current() {
        return BigInteger.valueOf(currentRow());
    }

    @Override
    default Picture picture(BigInteger index, double width) {
        return picture(index.intValue(), width);
    }

    @Override
    default String describe(BigInteger index) {
        return describe(index.intValue());
    }

    @Override
    default void activate(BigInteger index) {
        activate(index.intValue());
    }
}
