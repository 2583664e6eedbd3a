/* Every strategy, for the list in bot.c. */
#ifndef BOTS_STRATEGIES_H
#define BOTS_STRATEGIES_H

#include "bots/bot.h"

extern const struct strategy strategy_random;
extern const struct strategy strategy_eights_greedy, strategy_eights_search;
extern const struct strategy strategy_deuces_greedy, strategy_deuces_search;

#endif
