#include "protocol/presets.h"

const struct preset presets[PRESET_COUNT] = {
    {N_("Gomoku"), ""},
    {N_("Renju"), "rule=renju"},
    {N_("Tournament"), "rule=standard opening=swap2"},
    {N_("Big board"), "size=20"},
    {N_("Tic-tac-toe"), "size=3 win=3"},
};

bool preset_sets(enum option_id id)
{
    return id <= OPTION_FIRST && id != OPTION_TIME && id != OPTION_UNDO;
}
