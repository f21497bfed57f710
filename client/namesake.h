/* The BSD games have a gomoku too, and an older copy of this one may be installed. */
#ifndef CLIENT_NAMESAKE_H
#define CLIENT_NAMESAKE_H

/* If there is another program named gomoku, says on standard error which is which. */
void namesake_mention(void);

#endif
