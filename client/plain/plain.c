#include "client/plain/plain.h"

#include "client/plain/console.h"
#include "client/plain/views.h"

const struct frontend plain_frontend = {
    .views = {[VIEW_MENU] = &plain_menu_view,
              [VIEW_ROOM] = &plain_room_view,
              [VIEW_STUDY] = &plain_study_view},
    .read = console_read,
    .ring = console_ring,
    .announce = print_line,
};
