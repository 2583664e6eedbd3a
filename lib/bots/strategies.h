/* Every strategy, for the list in bot.c. */
#ifndef BOTS_STRATEGIES_H
#define BOTS_STRATEGIES_H

#include "bots/bot.h"

extern const struct strategy strategy_random;

#endif
