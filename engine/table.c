#include "engine/table.h"

#include <stdlib.h>
#include <string.h>

enum { BUCKET = 4, DEPTH_PER_AGE = 64, DEPTH_SLACK = 32 };

bool findings_resize(struct findings *findings, size_t bytes)
{
    size_t count = BUCKET;

    while (count * 2 * sizeof(struct finding) <= bytes)
        count *= 2;
    free(findings->slots);
    *findings = (struct findings){.slots = calloc(count, sizeof(struct finding))};
    findings->count = findings->slots ? count : 0;
    return findings->slots != NULL;
}

void findings_clear(struct findings *findings)
{
    if (++findings->era == 0 && findings->slots)
        memset(findings->slots, 0, findings->count * sizeof *findings->slots);
    findings->age = 0;
}

static bool is_in_use(const struct findings *findings, const struct finding *finding)
{
    return finding->bound != BOUND_NONE && finding->era == findings->era;
}

void findings_free(struct findings *findings)
{
    free(findings->slots);
    *findings = (struct findings){0};
}

static struct finding *bucket_of(const struct findings *findings, uint64_t hash)
{
    return &findings->slots[hash & (findings->count - BUCKET)];
}

const struct finding *findings_look_up(const struct findings *findings, uint64_t hash)
{
    const struct finding *bucket = bucket_of(findings, hash);

    for (int i = 0; i < BUCKET; i++)
        if (bucket[i].check == hash >> 32 && is_in_use(findings, &bucket[i]))
            return &bucket[i];
    return NULL;
}

static int worth(const struct findings *findings, const struct finding *finding)
{
    if (!is_in_use(findings, finding))
        return INT16_MIN;
    return finding->depth - (uint8_t)(findings->age - finding->age) * DEPTH_PER_AGE;
}

void findings_store(struct findings *findings, uint64_t hash, struct finding finding)
{
    struct finding *bucket = bucket_of(findings, hash);
    struct finding *slot = bucket;

    finding.check = (uint32_t)(hash >> 32);
    finding.age = findings->age;
    finding.era = findings->era;
    for (int i = 0; i < BUCKET; i++) {
        if (bucket[i].check == finding.check && is_in_use(findings, &bucket[i])) {
            if (finding.cell < 0)
                finding.cell = bucket[i].cell;
            if (finding.bound == BOUND_EXACT || finding.depth + DEPTH_SLACK > bucket[i].depth)
                bucket[i] = finding;
            return;
        }
        if (worth(findings, &bucket[i]) < worth(findings, slot))
            slot = &bucket[i];
    }
    *slot = finding;
}
