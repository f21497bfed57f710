/* The screens in ordinary lines, for pipes, logs and screen readers. */
#ifndef CLIENT_PLAIN_PLAIN_H
#define CLIENT_PLAIN_PLAIN_H

#include "client/screen/app.h"

extern const struct frontend plain_frontend;

#endif
