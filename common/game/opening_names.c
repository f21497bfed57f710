#include "common/game/opening_names.h"

#include "common/base/i18n.h"

enum { SYMMETRIES = 8 };

/* The stones are counted from the first, to the right and up. English uses the Japanese names. */
static const struct {
    struct point second, third;
    struct named_opening named;
} openings[] = {
    {{0, 1}, {0, 2}, {"D1", N_("Kansei")}},      {{0, 1}, {1, 2}, {"D2", N_("Keigetsu")}},
    {{0, 1}, {2, 2}, {"D3", N_("Sosei")}},       {{0, 1}, {1, 1}, {"D4", N_("Kagetsu")}},
    {{0, 1}, {2, 1}, {"D5", N_("Zangetsu")}},    {{0, 1}, {1, 0}, {"D6", N_("Ugetsu")}},
    {{0, 1}, {2, 0}, {"D7", N_("Kinsei")}},      {{0, 1}, {0, -1}, {"D8", N_("Shogetsu")}},
    {{0, 1}, {1, -1}, {"D9", N_("Kyugetsu")}},   {{0, 1}, {2, -1}, {"D10", N_("Shingetsu")}},
    {{0, 1}, {0, -2}, {"D11", N_("Zuisei")}},    {{0, 1}, {1, -2}, {"D12", N_("Sangetsu")}},
    {{0, 1}, {2, -2}, {"D13", N_("Yusei")}},     {{1, 1}, {2, 2}, {"I1", N_("Chosei")}},
    {{1, 1}, {2, 1}, {"I2", N_("Kyogetsu")}},    {{1, 1}, {2, 0}, {"I3", N_("Kosei")}},
    {{1, 1}, {2, -1}, {"I4", N_("Suigetsu")}},   {{1, 1}, {2, -2}, {"I5", N_("Ryusei")}},
    {{1, 1}, {1, 0}, {"I6", N_("Ungetsu")}},     {{1, 1}, {1, -1}, {"I7", N_("Hogetsu")}},
    {{1, 1}, {1, -2}, {"I8", N_("Rangetsu")}},   {{1, 1}, {0, -1}, {"I9", N_("Gingetsu")}},
    {{1, 1}, {0, -2}, {"I10", N_("Myojo")}},     {{1, 1}, {-1, -1}, {"I11", N_("Shagetsu")}},
    {{1, 1}, {-1, -2}, {"I12", N_("Meigetsu")}}, {{1, 1}, {-2, -2}, {"I13", N_("Suisei")}},
};

static struct point turn(struct point at, struct point centre, int symmetry)
{
    int across = (at.col - centre.col) * (symmetry & 1 ? -1 : 1);
    int up = (at.row - centre.row) * (symmetry & 2 ? -1 : 1);

    return symmetry & 4 ? (struct point){up, across} : (struct point){across, up};
}

const struct named_opening *opening_name(const struct move *moves, int count, int board_size)
{
    struct point centre = {board_size / 2, board_size / 2};

    if (count < 3 || board_size % 2 == 0 || !point_equal(moves[0].at, centre) ||
        moves[0].color != COLOR_BLACK || moves[1].color != COLOR_WHITE ||
        moves[2].color != COLOR_BLACK)
        return NULL;
    for (int symmetry = 0; symmetry < SYMMETRIES; symmetry++)
        for (size_t i = 0; i < COUNT_OF(openings); i++)
            if (point_equal(turn(moves[1].at, centre, symmetry), openings[i].second) &&
                point_equal(turn(moves[2].at, centre, symmetry), openings[i].third))
                return &openings[i].named;
    return NULL;
}
