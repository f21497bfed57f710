#include "client/tui/qr_paint.h"

#include "common/base/i18n.h"
#include "protocol/qr.h"

enum { MARGIN = 1, MAX_WIDTH = 120, GAP = 2, TEXT_MIN_WIDTH = 24 };

static void paint_with_blocks(struct area area, const struct qr *qr)
{
    struct buffer text = {0};

    for (int row = 0; row < qr_text_rows(qr); row++) {
        buffer_clear(&text);
        qr_write_row(&text, qr, row);
        paint_text(area.top + row, area.left, area.width, theme_on_board(INK_BLACK, GROUND_WHITE),
                   buffer_text(&text));
    }
    buffer_free(&text);
}

/* Two cells make a square. */
static void paint_with_spaces(struct area area, const struct qr *qr)
{
    for (int row = 0; row < qr->size; row++)
        for (int column = 0; column < qr->size; column++)
            paint_fill(
                (struct area){area.top + row, area.left + 2 * column, 1, 2},
                theme_on_board(INK_BLACK, qr->is_dark[row][column] ? GROUND_BLACK : GROUND_WHITE));
}

int qr_paint(struct area area, const char *link)
{
    bool has_blocks = theme_glyphs() == GLYPHS_NARROW;
    struct qr qr;

    if (!qr_encode(&qr, link))
        return 0;
    int width = has_blocks ? qr.size : 2 * qr.size;
    if (width > area.width || (has_blocks ? qr_text_rows(&qr) : qr.size) > area.height)
        return 0;
    if (has_blocks)
        paint_with_blocks(area, &qr);
    else
        paint_with_spaces(area, &qr);
    return width;
}

/* The link has rows of its own, so that it can be copied. */
void qr_paint_page(const char *title, const char *remark, const char *link)
{
    struct area window = paint_screen();
    struct area page = paint_page(MARGIN, MAX_WIDTH);
    int link_rows = paint_wrapped((struct area){.width = page.width}, 0, STYLE_TEXT, link);
    struct area code = {0, page.left, window.height - link_rows - 1,
                        page.width - GAP - TEXT_MIN_WIDTH};
    int used = qr_paint(code, link);
    int indent = used + (used > 0 ? GAP : 0);
    struct area text = {used > 0, page.left + indent, code.height - 1, page.width - indent};

    paint_paragraph(&text, STYLE_TITLE, title);
    area_skip_rows(&text, 1);
    paint_paragraph(&text, STYLE_TEXT, remark);
    area_skip_rows(&text, 1);
    if (used == 0)
        paint_paragraph(&text, STYLE_TEXT, _("Enlarge the window to see its QR code."));
    paint_wrapped((struct area){code.height, page.left, link_rows, page.width}, 0, STYLE_STRONG,
                  link);
    paint_text(window.height - 1, page.left, page.width, STYLE_FAINT, _("Esc back"));
    paint_finish(-1, 0);
}
