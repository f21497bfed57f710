/* The commands that Yixin's dialect adds to the Gomocup protocol, for analysis boards. */
#ifndef ENGINE_PROTOCOL_YIXIN_H
#define ENGINE_PROTOCOL_YIXIN_H

#include "engine/protocol/talk.h"

/* The last has no name. */
extern const struct command yixin_commands[];

#endif
