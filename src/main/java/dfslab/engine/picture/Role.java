package dfslab.engine.picture;

/** What a colour is for, with its value in each theme. The style sheet gets these too, as {@code -role-path} and so on. */
public enum Role {
    BACKGROUND(0xFFFFFF, 0x0D1117),
    SURFACE(0xF6F8FA, 0x161B22),
    BORDER(0xD0D7DE, 0x30363D),
    /** A segment that nothing has touched. */
    GUIDE(0xD8DEE4, 0x2D333B),
    /** An edge or an outline that has to be seen from the back of the room. */
    OUTLINE(0x848D97, 0x6E7681),
    TEXT(0x1F2328, 0xE6EDF3),
    MUTED(0x59636E, 0x9DA7B1),
    PATH(0x0860CA, 0x58A6FF),
    /** A line that some of the solutions use. */
    USED(0x7FB0EE, 0x2F6CB5),
    /** Behind the current line or row. */
    HIGHLIGHT(0xDDF4FF, 0x13284A),
    SEEN(0xFAE17D, 0x5F4A12),
    SEEN_INK(0x8A5C00, 0xE3B341),
    FOUND(0x177332, 0x3FB950),
    /** Behind the result that is on the board. */
    FOUND_GROUND(0xDAFBE1, 0x12301C),
    REFUSED(0xC21F2B, 0xFF7B72),
    /** Behind a faulty line. */
    FAULT(0xFFEBE9, 0x3D1A1E),
    TWIN(0xB04600, 0xFFA657),
    PIECE(0xFFD8B5, 0x55351B),
    OTHER_PIECE(0xB6E3FF, 0x17395E),
    KEYWORD(0x7340D0, 0xD2A8FF),
    /** The grounds that tell the trees of a forest apart. */
    TINT_1(0xB5EBE0, 0x124A43),
    TINT_2(0xE3D3FB, 0x3F2D66),
    TINT_3(0xFBDDB5, 0x573A14),
    TINT_4(0xFBCFE3, 0x5A2340),
    TINT_5(0xDDEFAE, 0x394A16),
    TINT_6(0xC9D9F7, 0x26395F);

    private final int light;
    private final int dark;

    Role(int light, int dark) {
        this.light = light;
        this.dark = dark;
    }

    public int rgb(Theme theme) {
        return theme == Theme.LIGHT ? light : dark;
    }

    public String hex(Theme theme) {
        return "#" + Integer.toHexString(0x1000000 | rgb(theme)).substring(1);
    }
}
