/* gomoku --help. */
#ifndef CLIENT_USAGE_H
#define CLIENT_USAGE_H

#include "common/base/buffer.h"

void usage_write(struct buffer *out);
void usage_write_admin(struct buffer *out);

#endif
