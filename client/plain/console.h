/* Plain lines for the dialogues that come before a game, or need none. */
#ifndef CLIENT_PLAIN_CONSOLE_H
#define CLIENT_PLAIN_CONSOLE_H

#include <event2/event.h>
#include <stdbool.h>

enum { ANSWER_SIZE = 300 };

/* Prints nothing for empty text. A failure to write shows at the next console_read. */
void console_say(const char *text);
/* Returns false at the end of input. */
bool console_read(char answer[ANSWER_SIZE]);
/* Without showing it, on a terminal. */
bool console_read_secret(char answer[ANSWER_SIZE]);

/* A loop that can wait for standard input, whatever that is. NULL on failure. */
struct event_base *console_new_event_base(void);

#endif
