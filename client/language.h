/* Follows the user's locale. */
#ifndef CLIENT_LANGUAGE_H
#define CLIENT_LANGUAGE_H

#include <stdbool.h>

void language_select(void);
bool language_is_english(void);

#endif
