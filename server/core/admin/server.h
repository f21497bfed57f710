/* The host's commands that are about rooms, and the server as a whole. */
#ifndef SERVER_CORE_ADMIN_SERVER_H
#define SERVER_CORE_ADMIN_SERVER_H

#include "server/core/commands/call.h"

command_handler admin_login, admin_status, admin_rooms, admin_decide, admin_close;
command_handler admin_house, admin_prune, admin_note;

#endif
