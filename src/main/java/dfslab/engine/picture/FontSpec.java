package dfslab.engine.picture;

import java.util.ArrayList;
import java.util.List;

/** A typeface at a size. Pictures are laid out without any font, so widths are estimates that err on the wide side. */
public record FontSpec(Face face, double size) {
    public enum Face {
        PLAIN,
        BOLD,
        MONO
    }

    /** The bundled family. It has no Chinese. */
    public static final String FAMILY = "Inter";

    public static final String PLAIN_FILE = "fonts/Inter-Regular.otf";
    public static final String BOLD_FILE = "fonts/Inter-Bold.otf";
    /** Installed families to look for, best first. */
    public static final List<String> MONO_FAMILIES =
            List.of("DejaVu Sans Mono", "Menlo", "Liberation Mono", "Noto Sans Mono", "Consolas");

    public static final List<String> CHINESE_FAMILIES = List.of(
            "Noto Sans CJK SC",
            "Noto Sans SC",
            "Source Han Sans SC",
            "PingFang SC",
            "Microsoft YaHei",
            // On a Chinese system, JavaFX knows some families only by their Chinese names.
            "微软雅黑",
            "苹方-简",
            "Hiragino Sans GB",
            "WenQuanYi Micro Hei",
            "WenQuanYi Zen Hei",
            "Droid Sans Fallback",
            "SimHei",
            "黑体",
            "SimSun",
            "宋体");

    private static final double MONO_WIDTH = 0.602;
    private static final String NEVER_FIRST = "，。：；、！？）”";

    public static FontSpec plain(double size) {
        return new FontSpec(Face.PLAIN, size);
    }

    public static FontSpec bold(double size) {
        return new FontSpec(Face.BOLD, size);
    }

    public static FontSpec mono(double size) {
        return new FontSpec(Face.MONO, size);
    }

    public static boolean needsChinese(String text) {
        for (int at = 0; at < text.length(); at++) {
            if (isWide(text.charAt(at))) {
                return true;
            }
        }
        return false;
    }

    private static boolean isWide(int character) {
        return character >= 0x2E80;
    }

    public double width(String text) {
        return size * text.codePoints().mapToDouble(this::widthOf).sum();
    }

    private double widthOf(int character) {
        if (isWide(character)) {
            return 1;
        }
        if (face == Face.MONO) {
            return MONO_WIDTH;
        }
        double plain = " .,:;il'|!".indexOf(character) >= 0
                ? 0.28
                : "ftrj()-".indexOf(character) >= 0
                        ? 0.38
                        : "mwMW→…◆".indexOf(character) >= 0 ? 0.92 : Character.isLowerCase(character) ? 0.58 : 0.66;
        return face == Face.BOLD ? plain * 1.05 : plain;
    }

    /** This type, made smaller if the text would not fit the width. */
    public FontSpec fitting(String text, double width) {
        return width(text) <= width ? this : new FontSpec(face, size * width / width(text));
    }

    /** The text, with an ellipsis in place of what does not fit. */
    public String clip(String text, double width) {
        int end = fit(text, width);
        return end == text.length() ? text : text.substring(0, fit(text, width - width("…"))) + "…";
    }

    /** Breaks text at spaces and between Chinese characters; the last line allowed is clipped. */
    public List<String> wrap(String text, double width, int mostLines) {
        List<String> lines = new ArrayList<>();
        String rest = text.strip().replaceAll("\\s", " ");
        while (lines.size() < mostLines - 1 && fit(rest, width) < rest.length()) {
            int limit = Math.max(fit(rest, width), rest.offsetByCodePoints(0, 1));
            int end = limit;
            while (end > 0 && end < rest.length() && !breaksAt(rest, end)) {
                end--;
            }
            end = end == 0 ? limit : end;
            lines.add(rest.substring(0, end).strip());
            rest = rest.substring(end).strip();
        }
        lines.add(clip(rest, width));
        return lines;
    }

    private static boolean breaksAt(String text, int at) {
        char next = text.charAt(at);
        return next == ' ' || (isWide(next) && !Character.isLowSurrogate(next) && NEVER_FIRST.indexOf(next) < 0);
    }

    /** How many chars of the text fit the width. */
    public int fit(String text, double width) {
        int end = 0;
        for (double used = 0; end < text.length(); end = text.offsetByCodePoints(end, 1)) {
            used += size * widthOf(text.codePointAt(end));
            if (used > width + 1e-6) {
                break;
            }
        }
        return end;
    }
}
