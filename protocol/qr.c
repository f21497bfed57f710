#include "protocol/qr.h"

#include <qrencode.h>

enum { MARGIN = 4 };

bool qr_encode(struct qr *qr, const char *text)
{
    QRcode *code = QRcode_encodeString(text, 0, QR_ECLEVEL_L, QR_MODE_8, 1);
    bool fits = code && code->width + 2 * MARGIN <= QR_MAX_SIZE;

    *qr = (struct qr){.size = fits ? code->width + 2 * MARGIN : 0};
    for (int i = 0; fits && i < code->width * code->width; i++)
        qr->is_dark[MARGIN + i / code->width][MARGIN + i % code->width] = code->data[i] & 1;
    QRcode_free(code);
    return fits;
}

void qr_write_row(struct buffer *out, const struct qr *qr, int row)
{
    static const char *const blocks[2][2] = {{" ", "▄"}, {"▀", "█"}};
    int upper = 2 * row;

    for (int column = 0; column < qr->size; column++)
        buffer_add_text(out, blocks[qr->is_dark[upper][column]][qr->is_dark[upper + 1][column]]);
}

void qr_write_for_terminal(struct buffer *out, const struct qr *qr)
{
    for (int row = 0; row < qr_text_rows(qr); row++) {
        buffer_add_text(out, "\033[38;5;16;48;5;231m");
        qr_write_row(out, qr, row);
        buffer_add_text(out, "\033[0m\n");
    }
}

void qr_write_svg(struct buffer *out, const struct qr *qr)
{
    buffer_printf(out,
                  "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 %d %d\" "
                  "shape-rendering=\"crispEdges\"><rect width=\"100%%\" height=\"100%%\" "
                  "fill=\"#fff\"/><path d=\"",
                  qr->size, qr->size);
    for (int row = 0; row < qr->size; row++)
        for (int column = 0; column < qr->size; column++)
            if (qr->is_dark[row][column])
                buffer_printf(out, "M%d %dh1v1h-1z", column, row);
    buffer_add_text(out, "\"/></svg>\n");
}
