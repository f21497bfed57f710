#include "server/core/club/claims.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { DAY_S = 24 * 60 * 60, CODE_GROUP = 4 };

/* Crockford's base 32, which has no letters that pass for 0 or 1. Twelve of them hold 60 bits. */
static const char code_digits[] = "0123456789abcdefghjkmnpqrstvwxyz";

static struct claim *find_canonical(const struct core *core, const char *canonical)
{
    struct hash_entry *entry = hash_find(&core->club.claims_by_canonical, canonical);

    return entry ? CONTAINER_OF(entry, struct claim, by_canonical) : NULL;
}

struct claim *claims_find(const struct core *core, const char *name)
{
    if (list_is_empty(&core->club.claims))
        return NULL;
    return find_canonical(core, name_canonical(name).text);
}

bool claims_include(const struct core *core, const char *name)
{
    const struct claim *claim = claims_find(core, name);

    return claim && name_equal(claim->name, name);
}

static struct claimer *find_claimer(const struct core *core, const char *address)
{
    struct hash_entry *entry = hash_find(&core->club.claimers_by_address, address);

    return entry ? CONTAINER_OF(entry, struct claimer, by_address) : NULL;
}

static bool is_recent(const struct core *core, int64_t time)
{
    return time > core_unix_time(core) - DAY_S;
}

bool claims_are_used_up(const struct core *core, const char *address)
{
    const struct claimer *claimer = address ? find_claimer(core, address) : NULL;

    return claimer && is_recent(core, claimer->since) &&
           exceeds(claimer->count + 1, core->config.max_claims);
}

static bool count_claim(struct core *core, const char *address, int64_t made)
{
    struct claimer *claimer = find_claimer(core, address);
    size_t size = strlen(address) + 1;

    if (!claimer) {
        claimer = calloc(1, sizeof *claimer + size);
        if (!claimer)
            return false;
        memcpy(claimer->address, address, size);
        hash_add(&core->club.claimers_by_address, &claimer->by_address, claimer->address);
        list_init(&claimer->in_club);
        list_append(&core->club.claimers, &claimer->in_club);
    }
    if (claimer->count == 0 || !is_recent(core, claimer->since)) {
        claimer->since = made;
        claimer->count = 0;
    }
    claimer->since = int64_min(claimer->since, made);
    claimer->count++;
    return true;
}

static struct claim *add(struct core *core, const struct claim_fact *fact)
{
    size_t canonical_size = strlen(fact->canonical) + 1;
    size_t name_size = strlen(fact->name) + 1;
    struct claim *claim = calloc(1, sizeof *claim + canonical_size + name_size);

    if (!claim || (fact->address && is_recent(core, fact->made) &&
                   !count_claim(core, fact->address, fact->made))) {
        free(claim);
        return NULL;
    }
    memcpy(claim->canonical, fact->canonical, canonical_size);
    claim->name = memcpy(claim->canonical + canonical_size, fact->name, name_size);
    text_copy(claim->code, sizeof claim->code, fact->code);
    for (int rule = 0; rule < RULE_COUNT; rule++)
        claim->ratings[rule] = glicko_start();
    hash_add(&core->club.claims_by_canonical, &claim->by_canonical, claim->canonical);
    list_init(&claim->in_club);
    list_append(&core->club.claims, &claim->in_club);
    return claim;
}

static bool is_dash_at(int index)
{
    return index % (CODE_GROUP + 1) == CODE_GROUP;
}

static void make_code(const struct core *core, char code[CODE_SIZE])
{
    unsigned char bytes[CODE_SIZE - 1];

    core_random(core, bytes, sizeof bytes);
    for (int i = 0; i < CODE_SIZE - 1; i++)
        code[i] = (char)(is_dash_at(i) ? '-' : code_digits[bytes[i] % (sizeof code_digits - 1)]);
    code[CODE_SIZE - 1] = '\0';
}

struct claim *claim_make(struct core *core, const char *name, const char *address)
{
    const struct fact_sink *sink = &core->services.facts;
    struct canonical_name canonical = name_canonical(name);
    char code[CODE_SIZE];

    make_code(core, code);
    struct claim_fact fact = {canonical.text, name, code, address, core_unix_time(core)};
    struct claim *claim = add(core, &fact);
    if (claim)
        sink->claim_made(sink->context, &fact);
    scheduler_add_cost(core, STORE_COST_US);
    return claim;
}

void claim_drop(struct core *core, struct claim *claim)
{
    const struct fact_sink *sink = &core->services.facts;

    sink->claim_dropped(sink->context, claim->canonical);
    hash_remove(&core->club.claims_by_canonical, &claim->by_canonical);
    list_remove(&claim->in_club);
    free(claim);
}

static char read_digit(uint32_t character)
{
    if (character == 'o')
        return '0';
    if (character == 'i' || character == 'l')
        return '1';
    return (char)(character < 0x80 ? character : '?');
}

bool claim_has_code(const struct claim *claim, const char *typed)
{
    char code[CODE_SIZE + 2] = {0};

    for (int length = 0; *typed && length < CODE_SIZE;) {
        uint32_t character = text_fold(text_next(&typed));
        if (character == '-')
            continue;
        if (is_dash_at(length))
            code[length++] = '-';
        code[length++] = read_digit(character);
    }
    return text_equal_secret(claim->code, code);
}

bool core_restore_claim(struct core *core, const struct claim_fact *fact, struct problem *problem)
{
    return name_check(fact->name, problem) && (add(core, fact) || FAIL(problem, "out of memory"));
}

bool core_restore_rating(struct core *core, const struct rating_fact *fact, struct problem *problem)
{
    struct claim *claim = find_canonical(core, fact->canonical);
    int rule = rules_find(fact->rule);

    if (!claim || rule < 0 || !isfinite(fact->rating) ||
        !(fact->deviation > 0 && fact->volatility > 0))
        return FAIL(problem, "the rating of %.100s is damaged", fact->canonical);
    claim->ratings[rule] =
        (struct rating){fact->rating, fact->deviation, fact->volatility, fact->games};
    return true;
}
