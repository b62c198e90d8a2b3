package dfslab.engine.text;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.regex.Pattern;

/** Whole numbers as people read and type them, the same in every locale. */
public final class Numbers {
    /** The largest number that a user can type. */
    public static final long LARGEST = 999_999_999_999_999_999L;

    private static final Pattern DIGITS = Pattern.compile("\\+?\\d{1,18}");
    private static final Pattern MANY_DIGITS = Pattern.compile("\\+?\\d{1,9999}");
    private static final int LONGEST_LABEL = "999,999,999".length();
    private static final int ENDING = "999,999".length();
    private static final String UNITS = "kMGT";

    private Numbers() {}

    /** 389112 as {@code 389,112}. */
    public static String grouped(Number number) {
        StringBuilder digits = new StringBuilder(number.toString());
        int sign = digits.charAt(0) == '-' ? 1 : 0;
        for (int at = digits.length() - 3; at > sign; at -= 3) {
            digits.insert(at, ',');
        }
        return digits.toString();
    }

    /** 389112 as {@code 389k}, where there is room for about five characters only. */
    public static String brief(Number number) {
        BigDecimal exact = new BigDecimal(number.toString());
        if (exact.precision() <= 4) {
            return number.toString();
        }
        int shown = exact.precision() > 3 * UNITS.length() + 3 || exact.precision() % 3 == 1 ? 2 : 3;
        String digits = exact.round(new MathContext(shown)).toBigInteger().toString();
        int unit = (digits.length() - 1) / 3;
        if (unit > UNITS.length()) {
            return digits.charAt(0) + "." + digits.charAt(1) + "e" + (digits.length() - 1);
        }
        int whole = digits.length() - 3 * unit;
        return digits.substring(0, whole) + (whole < 3 ? "." + digits.charAt(whole) : "") + UNITS.charAt(unit - 1);
    }

    /** A number that is not negative, in ASCII or full-width digits. */
    public static OptionalLong parse(String text) {
        String plain = InputText.plain(text).strip();
        return DIGITS.matcher(plain).matches() ? OptionalLong.of(Long.parseLong(plain)) : OptionalLong.empty();
    }

    /** A number from 1 up, as typed into the window, where it may have thousands separators. */
    public static long typed(String text, long most, Message what) {
        return within(InputText.plain(text).replaceAll("[,\\s]", ""), 1, most, what);
    }

    /** The same for a result, whose number can have any length. */
    public static BigInteger typed(String text, BigInteger most, Message what) {
        String plain = InputText.plain(text).replaceAll("[,\\s]", "");
        return parseLarge(plain)
                .filter(number -> number.signum() > 0 && number.compareTo(most) <= 0)
                .orElseThrow(() -> new BadInput("input.range", what, InputText.excerpt(plain), 1, most));
    }

    /** A result's number, from 1 up without end. */
    public static BigInteger ordinal(String text, Message what) {
        return parseLarge(text)
                .filter(number -> number.signum() > 0)
                .orElseThrow(() -> new BadInput("input.ordinal", what, InputText.excerpt(text)));
    }

    private static Optional<BigInteger> parseLarge(String text) {
        return Optional.of(InputText.plain(text).strip())
                .filter(digits -> MANY_DIGITS.matcher(digits).matches())
                .map(BigInteger::new);
    }

    /** A number in full or, if it is long, its last digits, which tell it from its neighbours. */
    public static String ending(BigInteger number) {
        String whole = grouped(number);
        return whole.length() <= LONGEST_LABEL ? whole : "…" + whole.substring(whole.length() - ENDING);
    }

    /** A number within a range, or a message that gives the bad value and the range. */
    public static long within(String text, long least, long most, Message what) {
        long value = parse(text).orElse(-1);
        if (value < least || value > most) {
            throw new BadInput("input.range", what, InputText.excerpt(text), least, most);
        }
        return value;
    }
}
