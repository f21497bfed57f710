/* The Berger tables. With an odd count, one more player is imagined, and meeting that one is a
 * rest. The last player stays put, and the others stand in a circle. In each round one of the
 * circle meets the last player, and those at the same distance on either side of that one meet. */
#include "server/core/pairing/pairing.h"

int round_robin_rounds(int count)
{
    if (count < 2)
        return 0;
    return count % 2 ? count : count - 1;
}

void pair_round_robin(int count, int round, struct pair *pairs)
{
    if (count < 1)
        return;
    int boards = (count + 1) / 2;
    int circle = 2 * boards - 1;
    int last = circle;
    /* Going half of the way round each time makes the colours alternate. */
    int pivot = round * boards % circle;

    if (count % 2)
        pairs[boards - 1] = (struct pair){pivot, PAIR_BYE};
    else
        *pairs++ = round % 2 ? (struct pair){last, pivot} : (struct pair){pivot, last};
    for (int distance = 1; distance < boards; distance++)
        *pairs++ = (struct pair){(pivot + distance) % circle, (pivot - distance + circle) % circle};
}
