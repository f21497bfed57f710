/* The host's commands that are about people. */
#ifndef SERVER_CORE_ADMIN_PEOPLE_H
#define SERVER_CORE_ADMIN_PEOPLE_H

#include "server/core/commands/call.h"

command_handler admin_who, admin_say, admin_mute, admin_unmute, admin_kick;
command_handler admin_ban, admin_unban, admin_bans, admin_token, admin_unclaim;

#endif
