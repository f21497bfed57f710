#include <math.h>

#include "common/base/random.h"
#include "engine/tune/tune.h"

struct field {
    size_t end; /* the index after its last number */
    int one, largest;
};

/* In the order of the struct. A feature adds up 48 rows, which must fit 16 bits. */
static const struct field fields[] = {
    {INDEX_OF(first_bias), FEATURE_ONE, INT16_MAX / (2 * ROLES * PARTS_PER_BLEND + RAYS)},
    {INDEX_OF(gates), FEATURE_ONE, UNIT_MAX},
    {INDEX_OF(first), GATE_ONE, INT16_MAX},
    {INDEX_OF(part_priors), LAYER_ONE, LAYER_WEIGHT_MAX},
    {WEIGHT_COUNT, PRIOR_ONE, INT16_MAX / PARTS_PER_BLEND},
};

static const struct field *field_of(size_t index)
{
    const struct field *field = fields;

    while (index >= field->end)
        field++;
    return field;
}

void fractions_from(union flat_fractions *fractions, const struct weights *weights)
{
    const union flat_weights flat = {*weights};

    for (size_t i = 0; i < WEIGHT_COUNT; i++)
        fractions->all[i] = (float)flat.all[i] / (float)field_of(i)->one;
}

static void scatter(float *numbers, size_t count, float middle, float spread, uint64_t *random)
{
    for (size_t i = 0; i < count; i++)
        numbers[i] = middle + spread * (float)(2 * random_fraction(random) - 1);
}

void fractions_make_blank(union flat_fractions *fractions)
{
    float *all = fractions->all;
    uint64_t random = 1;

    *fractions = (union flat_fractions){0};
    scatter(all, INDEX_OF(part_features[STANCE_FREESTYLE + 1]), 0.005F, 0.05F, &random);
    scatter(all + INDEX_OF(wish_bias), INDEX_OF(gates) - INDEX_OF(wish_bias), 0, 0.05F, &random);
    for (size_t i = INDEX_OF(gates); i < INDEX_OF(neighbour_gates); i += FEATURES) {
        scatter(all + i, CHANNELS, 0.3F, 0.1F, &random);
        scatter(all + i + CHANNELS, CHANNELS, 0, 0.05F, &random);
    }
    scatter(all + INDEX_OF(first), INDEX_OF(wish) - INDEX_OF(first), 0, 0.25F, &random);
    scatter(all + INDEX_OF(outputs), SECOND_UNITS, 0, 0.3F, &random);
    for (int pressure = 0; pressure < PRESSURES; pressure++)
        for (int own = 0; own < THREAT_COUNT; own++)
            for (int other = 0; other < THREAT_COUNT; other++)
                fractions->named.threat_priors[pressure][own][other] = (float)(own + other) / 4;
}

void fractions_clamp(union flat_fractions *fractions)
{
    size_t i = 0;

    for (const struct field *field = fields; field < fields + COUNT_OF(fields); field++) {
        float largest = (float)field->largest / (float)field->one;
        for (; i < field->end; i++)
            fractions->all[i] = fmaxf(-largest, fminf(fractions->all[i], largest));
    }
}

bool fractions_print(const union flat_fractions *fractions)
{
    enum { LAST_COLUMN = 93 };
    struct buffer text = {0};
    size_t line_start = 0;

    for (size_t i = 0; i < WEIGHT_COUNT; i++) {
        if (buffer_length(&text) - line_start > LAST_COLUMN) {
            buffer_add_char(&text, '\n');
            line_start = buffer_length(&text);
        }
        buffer_printf(&text, "%ld,", lroundf(fractions->all[i] * (float)field_of(i)->one));
    }
    bool printed =
        !text.failed && printf("/* Made by \"make tune\". Do not edit. */\n"
                               "#include \"engine/network/weights.h\"\n\n/* clang-format off */\n"
                               "const union flat_weights fitted = {.all = {\n%s\n}};\n",
                               buffer_text(&text)) > 0;
    buffer_free(&text);
    return printed;
}
