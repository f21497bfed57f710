/* The numbers that steer the search. They are tuned by games, and not by hand. */
#ifndef ENGINE_MARGINS_H
#define ENGINE_MARGINS_H

/* Each has a name, the step by which the tuner tries it out, and its least value. Margins are in
 * score; depths, costs, extensions and reductions in parts of a PLY; gaps and bonuses in priors. */
#define EACH_MARGIN(X)                                                                             \
    /* How far above or below the window a node is given up: a base, and more for each ply. */     \
    X(futility_base, 25, -200)                                                                     \
    X(futility, 14, 10)                                                                            \
    X(razor_base, 50, 0)                                                                           \
    X(razor, 25, 10)                                                                               \
    /* What changes with each step of doubt from the usual. The first two are in sixteenths. */    \
    X(usual_doubt, 25, 20)                                                                         \
    X(futility_doubt, 5, 0)                                                                        \
    X(razor_doubt, 5, 0)                                                                           \
    X(calm_reduction, 8, 0)                                                                        \
    X(restless_extension, 5, 0)                                                                    \
    /* The depth that a forcing or forced move takes, in place of a whole PLY. */                  \
    X(defence_cost, 3, 1)                                                                          \
    X(four_cost, 4, 2)                                                                             \
    X(three_cost, 3, 2)                                                                            \
    /* How many moves are tried, in sixteenths, and how far below the best prior they may lie. */  \
    X(count_base, 14, 16)                                                                          \
    X(count_per_ply, 6, 0)                                                                         \
    X(count_per_square, 8, 0)                                                                      \
    X(gap_base, 30, 20)                                                                            \
    X(gap_per_ply, 10, 0)                                                                          \
    X(known_gap, 25, 0) /* added once the table's move has been tried */                           \
    /* Unlikely moves are searched less deeply at first. */                                        \
    X(gap_reduction, 8, 0)                                                                         \
    X(late_reduction, 12, 0)                                                                       \
    X(cut_reduction, 6, 0)     /* where a cutoff was expected of an earlier move */                \
    X(settled_reduction, 6, 0) /* where an earlier move has raised alpha */                        \
    X(main_line_relief, 6, 0)                                                                      \
    X(root_gap_reduction, 8, 0)                                                                    \
    X(root_late_reduction, 8, 0)                                                                   \
    X(unknown_reduction, 6, 0) /* of a node for which the table has no move */                     \
    /* One that then beats alpha by the margin is searched again, more deeply. */                  \
    X(surprise_margin, 25, 0)                                                                      \
    X(surprise_extension, 5, 0)                                                                    \
    /* For moves that have refuted others. */                                                      \
    X(killer_bonus, 24, 0)                                                                         \
    X(counter_bonus, 24, 0)                                                                        \
    X(history_weight, 28, 0)                                                                       \
    /* Around the score of the depth before. */                                                    \
    X(first_window, 10, 5)

struct margins {
#define DECLARE(name, step, least) int name;
    EACH_MARGIN(DECLARE)
#undef DECLARE
};

extern const struct margins tuned_margins;

#endif
