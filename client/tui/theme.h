/* The look of each thing on the screen, for 256 colours, 8, or none. */
#ifndef CLIENT_TUI_THEME_H
#define CLIENT_TUI_THEME_H

enum style {
    STYLE_TEXT,
    STYLE_STRONG,
    STYLE_FAINT,
    STYLE_TITLE,
    STYLE_QUESTION,
    STYLE_REFUSAL,
    STYLE_SELECTED,
    STYLE_GRID,
    STYLE_LABEL,
    STYLE_BLACK,
    STYLE_WHITE,
    STYLE_MARK,
    STYLE_BLACK_WON,
    STYLE_WHITE_WON,
    STYLE_CURSOR,
    STYLE_SHUT,
    STYLE_COUNT,
};

void theme_load(void);
void theme_use(enum style style);

#endif
