/* How many threads this machine has room for. */
#ifndef ENGINE_THREADS_CORES_H
#define ENGINE_THREADS_CORES_H

/* The cores that this process may run on, from 1 to MAX_THREADS. */
int cores_available(void);
/* $GOMOKU_THREADS, or else those of them that no other program is using now, and at least 1. It may
 * take a few milliseconds. */
int cores_for_analysis(void);

#endif
