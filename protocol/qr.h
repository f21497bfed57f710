/* A link as a QR code, for a terminal or a page. */
#ifndef PROTOCOL_QR_H
#define PROTOCOL_QR_H

#include "common/base/buffer.h"

enum { QR_MAX_SIZE = 85 }; /* modules across, with the margin: enough for 500 bytes */

struct qr {
    int size;                                   /* with the light margin that a scanner needs */
    bool is_dark[QR_MAX_SIZE + 1][QR_MAX_SIZE]; /* by row; the spare one completes a pair of rows */
};

/* False if the text is empty or too long, or there is no memory. */
MUST_CHECK bool qr_encode(struct qr *qr, const char *text);

/* A terminal's row holds two of the code's. Blocks stand for the dark modules. */
static inline int qr_text_rows(const struct qr *qr)
{
    return (qr->size + 1) / 2;
}

void qr_write_row(struct buffer *out, const struct qr *qr, int row);
/* All rows, each in black on white whatever the terminal's own colours are. */
void qr_write_for_terminal(struct buffer *out, const struct qr *qr);
void qr_write_svg(struct buffer *out, const struct qr *qr);

#endif
