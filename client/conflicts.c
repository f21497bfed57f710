#include "client/conflicts.h"

static bool check_collection_flags(enum mode mode, const struct record_options *records,
                                   struct problem *problem)
{
    if (mode != MODE_GAMES)
        return FAIL(problem, "--all goes with games");
    if (records->game)
        return FAIL(problem, "--all prints every game and --game only one: give one of them");
    if (records->save)
        return FAIL(problem, "--all prints the games: to save them, add --to sgf >FILE");
    return !records->has_format || records->format != FORMAT_PSQ ||
           FAIL(problem, "PSQ holds one game: with --all, use --to sgf or --to moves");
}

static bool check_record_flags(enum mode mode, const struct record_options *records,
                               struct problem *problem)
{
    if (records->encoding && !records->file)
        return FAIL(problem, "--encoding goes with a command that reads a record file");
    if (records->all)
        return check_collection_flags(mode, records, problem);
    if (records->since && mode != MODE_STANDINGS)
        return FAIL(problem, "--since goes with standings, or with games and --all");
    if (mode == MODE_CONVERT && !records->has_format)
        return FAIL(problem, "convert needs --to sgf, --to psq or --to moves");
    if ((records->save || (records->has_format && mode != MODE_CONVERT)) &&
        (mode != MODE_GAMES || !records->game))
        return FAIL(problem, "%s goes with games and --game N", records->save ? "--save" : "--to");
    if (records->game && mode != MODE_GAMES && !records->file)
        return FAIL(problem, "--game goes with games, or with a record file");
    return true;
}

static bool check_engine_flags(const struct client_options *options, struct problem *problem)
{
    const struct engine_options *engine = &options->engine;
    const struct room_options *room = &options->plan.wish.options;
    bool is_bot = options->mode == MODE_BOT;

    if (is_bot && !engine->program)
        return FAIL(problem, "bot needs --engine and the engine's program");
    if (!is_bot && (engine->program || engine->games))
        return FAIL(problem, "%s goes with bot", engine->program ? "--engine" : "--games");
    if (engine->games && *options->plan.wish.tournament)
        return FAIL(problem, "in a tournament the engine plays every round: leave --games out");
    if (engine->think_ms && !is_bot && options->mode != MODE_ANALYZE &&
        !takes_a_position(options->mode))
        return FAIL(problem, "--think goes with bot, analyze, study or solve");
    if (engine->only_fours && options->mode != MODE_SOLVE)
        return FAIL(problem, "--fours goes with solve");
    if (is_bot && (room->color == WISH_BOTH || room->game.win != 5))
        return FAIL(problem, "a Gomocup engine plays one side of five in a row");
    return true;
}

static bool check_plan(enum mode mode, const struct plan *plan, struct problem *problem)
{
    const struct room_wish *wish = &plan->wish;

    if (plan->where.code && (!*wish->name || !(mode == MODE_HOST || needs_address(mode))))
        return FAIL(problem, "--code goes with --name, in host, join, watch and bot");
    if (wish->options.rated && mode == MODE_LOCAL)
        return FAIL(problem, "only a game on a server can be rated: use host or join");
    if (wish->continues && mode != MODE_LOCAL && mode != MODE_MENU && mode != MODE_HELP)
        return FAIL(
            problem,
            "--continue is for local and solo: host and join return to a game by themselves");
    if (*wish->tournament && mode != MODE_JOIN && mode != MODE_BOT && mode != MODE_TABLE)
        return FAIL(problem, "--tournament goes with join or bot");
    if (*wish->token && (!*wish->tournament || mode == MODE_TABLE))
        return FAIL(problem, "--token goes with --tournament, in join or bot");
    if (*wish->tournament && (*wish->room || wish->options.color != WISH_ANY))
        return FAIL(problem, "a tournament chooses your room and colour: leave them out");
    if (wish->watches && !*wish->room)
        return FAIL(problem, "watch needs a room's name after the address");
    if (wish->watches && (wish->options.named & ~(1U << OPTION_KEY)))
        return FAIL(problem, "a watcher can't set room options: only --key applies");
    return true;
}

bool conflicts_check(struct client_options *options, struct problem *problem)
{
    return check_record_flags(options->mode, &options->records, problem) &&
           check_engine_flags(options, problem) &&
           (!takes_a_position(options->mode) ||
            plan_check_position(&options->plan, options->records.file, problem)) &&
           check_plan(options->mode, &options->plan, problem);
}
