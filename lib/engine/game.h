/*
 * A game is one constant table, over rules, a state and moves whose `own` parts
 * only it understands.  No operation does I/O or allocates memory.
 */
#ifndef ENGINE_GAME_H
#define ENGINE_GAME_H

#include "cards/name.h"
#include "engine/move.h"
#include "engine/rulebook.h"
#include "engine/state.h"

struct meld;
struct meld_question;
struct query_form;
struct strategy;
struct words;

/* A kind of move, and its first word.  A table ends with no word. */
struct verb {
	int kind;
	bool needs_round; /* What it may be depends on the round. */
	const char *word;
};

/* A count in a position's `so-far` line.  A table ends with no name. */
struct counter {
	const char *name;
	size_t offset; /* This places an int in the game's own state. */
	int most;
	bool by_seat; /* It is an array, written as NAME-SEAT. */

	/* If this is set, it says whether the count is worth writing. */
	bool (*matters)(const struct state *state);
};

/* The cards that a seat has been seen to take, discard and pass over. */
struct pile_marks {
	cardset taken, discarded, passed;
};

/* A seat that is no chooser makes the listed move that its seed picks. */
struct luck {
	unsigned choosers; /* Bit N is set if seat N is one. */
	uint64_t seeds[SEATS_MAX];
};

/*
 * The operations that run at every step.  A game defines these in its header,
 * so that its own playouts call them directly: see play_step_by().
 */
struct steps {
	/*
	 * Lists the legal moves of the seat on turn, in the protocol's order,
	 * as far as its cards are known.  The round must not be over.
	 */
	void (*moves)(const struct state *state, struct moves *moves);

	/*
	 * Makes a legal move, and fills in the cards that it drew or took.  If
	 * that ends the round, it sets the outcome.
	 */
	void (*apply)(struct state *state, struct move *move);

	/*
	 * In a game with offers, this says whether a seat off turn has one.  It
	 * may then make either of the `answers`, of which the first declines.
	 */
	bool (*is_offered)(const struct state *state, int seat);
	int answers[2];

	/*
	 * This short cut may be NULL.  In a state that is all known, it makes
	 * the moves that are forced or left to luck, without listing them.  It
	 * may stop at any point, and always does at a reshuffle and at a seat's
	 * own choice.  It takes and returns the count of the game's moves.
	 */
	uint64_t (*rush)(struct state *state, const struct luck *luck,
	    struct pile_marks *marks, uint64_t moves);
};

static inline void
steps_list_answers(const struct steps *steps, int seat, struct moves *moves)
{
	moves->count = 0;
	for (int i = 0; i < LENGTH(steps->answers); i++)
		moves_add(moves, steps->answers[i], seat, NO_CARD);
}

/* How a game's moves and positions are written in records. */
struct notation {
	const struct verb *verbs;
	const struct counter *counters;

	/* What an offer is called, and the code that refuses a wrong answer. */
	const char *offer, *offer_code;

	/*
	 * Reads the words after the verb into a move that has its kind and
	 * seat.  Callers use game_read_move().
	 */
	bool (*read_move)(const struct state *state, struct span words,
	    struct move *move, struct move_room *room, struct why *why);

	/* The rest may be NULL. */

	/* Writes what follows the cards.  Callers use game_write_move(). */
	void (*write_move)(struct output *out, const struct move *move);

	/*
	 * Gives a move that a typed record may leave out
	 * before a move of the `next` seat, or with NOBODY before the round's
	 * end.
	 */
	bool (*implied_move)(
	    const struct state *state, int next, struct move *move);

	/*
	 * A game may have one kind of position line of its own, such as `suit`.
	 * The reader takes the words after the keyword, and gives the seat if
	 * the line names one.  The writer writes all such lines, and in a view
	 * spells out what a record leaves implied.
	 */
	const char *keyword;
	bool keyword_repeats;
	bool (*read_line)(
	    struct state *state, struct span words, int *seat, struct why *why);
	void (*write_lines)(
	    struct output *out, const struct state *state, bool view);

	/* Writes the protocol's lines about a round's goal and wild cards. */
	void (*write_briefing)(struct output *out, const struct state *state);

	/* These name the phases, and read and write what follows `turn SEAT`.
	 */
	const char *const *phases; /* The first is empty, and NULL ends them. */
	bool (*read_phase)(
	    struct state *state, struct span words, struct why *why);
	void (*write_phase)(struct output *out, const struct state *state);

	/* Fills in what a position's lines imply, or says it cannot exist. */
	bool (*settle)(struct state *state, struct why *why);
};

/* What may follow a move's card.  Each counts from 1, and is 0 if left out. */
struct particulars {
	int suit, melds[2], end;
};

struct game {
	/* The name is short, and the alias is that of the game's page. */
	const char *name, *alias, *title;
	int seats_max;
	int decks,
	    extra_deck_seats; /* From that many seats, a deck is added. */
	int points[RANKS_AND_JOKER];

	/* Whether each round has a deal and a goal that go by its number. */
	bool rounds_differ;

	/* The game's own house rules, and their default values. */
	const struct rule *rules;
	const void *default_rules;
	size_t rules_size;

	/* Fills in the `scoring`, or says why nobody can play by the rules. */
	bool (*finish_rules)(struct rules *rules, struct why *why);

	/* Gives the number of cards that are dealt to each seat. */
	int (*hand_size)(const struct rules *rules, int seats, int round);

	/*
	 * Turns what the cards in each hand count into the round's points,
	 * where the seat that went `out` may be NOBODY.  If this is NULL, each
	 * seat scores its own cards.
	 */
	void (*score)(
	    const struct rules *rules, int seats, int out, int *points);

	/* Clears the game's own state, for a position with nothing known. */
	size_t state_size;
	void (*clear)(struct state *state);

	/* Copies what the seat may see of the game's own state. */
	void (*show)(struct state *view, const struct state *state, int seat);

	/* Starts the pile from the stock, once the hands are dealt. */
	void (*turn_up)(struct state *state);
	int first_phase;

	/*
	 * Says whether the move is legal, as far as the state is known.  It may
	 * tidy the move into its full form.  Callers use game_check().
	 */
	bool (*check)(
	    const struct state *state, struct move *move, struct why *why);

	const struct steps *steps;
	const struct notation *notation;

	/* The rest may be NULL. */

	/* A person can play the game only if it has these. */
	const struct words *words;

	const struct rule_set *rule_sets;

	/*
	 * Checks that so many players could finish a round, once it is dealt.
	 */
	bool (*check_table)(
	    const struct rules *rules, int seats, int round, struct why *why);

	/*
	 * Gives the cards that a position shows a seat to have gained or lost.
	 */
	int (*usual_change)(const struct state *state, int seat);

	/* Says whether what is on the table could come from that round. */
	bool (*suits_round)(const struct state *state, int round);

	/* The game's own bots, and then NULL. */
	const struct strategy *const *strategies;

	/* The options that put a question about one hand. */
	const struct query_form *query;

	/*
	 * Fills in the rules of melds and, unless the round is 0, its contract.
	 * It clears `spare` if no card need be kept for a discard.
	 */
	void (*melding)(const struct rules *rules, int round,
	    struct meld_question *question);

	/*
	 * These give a learner the suit in force, the melds on the table, and
	 * what a move has beside its card.
	 */
	int (*suit)(const struct state *state);
	const struct meld *(*melds)(const struct state *state, int *count);
	struct particulars (*particulars)(const struct move *move);
};

/* Gives the seat that moves first in a round.  The seat before it deals. */
static inline int
game_first_seat(int round, int seats)
{
	return round > 1 ? (round - 1) % seats : 0;
}

/* Says whether the game's records have `round` lines. */
static inline bool
game_numbers_rounds(const struct game *game, const struct rules *rules)
{
	return game->rounds_differ || rules->scoring.rounds > 1;
}

int game_decks(const struct game *game, const struct rules *rules, int seats);

static inline struct pack
game_pack(const struct game *game, const struct rules *rules, int seats)
{
	return (struct pack){game_decks(game, rules, seats), rules->jokers};
}

/*
 * Checks that the game seats that many, and that there are cards to deal to
 * them in the `only` round or, if that is 0, in every one.
 */
bool game_check_seats(const struct game *game, const struct rules *rules,
    int seats, int only, struct why *why);

/*
 * Checks that too, and that the rounds could be finished.  It is for programs
 * that deal: a record or a real table may have come by its cards otherwise.
 */
bool game_check_table(const struct game *game, const struct rules *rules,
    int seats, int only, struct why *why);

/* Checks that there are cards for hands of that size. */
bool game_check_deal(const struct game *game, const struct rules *rules,
    int seats, int cards, struct why *why);

/* Checks that the game has a round of that number. */
bool game_check_round(const struct game *game, const struct rules *rules,
    int round, struct why *why);

/* Makes a position of which nothing else is known.  It keeps its rules. */
void game_clear(const struct game *game, struct state *state, int seats,
    int decks, int round);

/* Checks that the move is legal for its seat now. */
bool game_check(const struct game *game, const struct state *state,
    struct move *move, struct why *why);

/* Lists what a seat may do now, whether it is on turn or is made an offer. */
void game_moves(const struct game *game, const struct state *state, int seat,
    struct moves *moves);

/* Turns what each hand counts into the round's points: see `score`. */
void game_score(const struct game *game, const struct rules *rules, int seats,
    int out, int *points);

/* Gives each seat's points for the round, from the cards that are known. */
void game_points(
    const struct game *game, const struct state *state, int points[SEATS_MAX]);

/* Gives the verb that the word is, or NULL. */
const struct verb *game_verb(const struct game *game, struct span word);

static inline const char *
game_word(const struct game *game, const struct move *move)
{
	return game->notation->verbs[move->kind & MOVE_NUMBER].word;
}

/* Reads a move without its seat, such as "play 5h", as that seat's. */
bool game_read_move(const struct game *game, const struct state *state,
    int seat, struct span text, struct move *move, struct move_room *room,
    struct why *why);

/* Gives a move that a typed record may leave out: see `implied_move`. */
static inline bool
game_implies_move(const struct game *game, const struct state *state, int next,
    struct move *move)
{
	return game->notation->implied_move != NULL &&
	    game->notation->implied_move(state, next, move);
}

/* Writes a move without its seat, and without a newline. */
static inline void
game_write_move(
    const struct game *game, struct output *out, const struct move *move)
{
	output_text(out, game_word(game, move));
	card_write(out, move->card);
	/* A drawn card alone would be read as the card that was taken. */
	if (move->card != NO_CARD || !(move->kind & MOVE_TAKES))
		card_write(out, move->drawn);
	if (game->notation->write_move != NULL)
		game->notation->write_move(out, move);
}

/*
 * Reads the cards that a move may name after its `word`: the one that it takes,
 * and then the one that it draws.
 */
bool move_read_cards(
    const char *word, struct span words, struct move *move, struct why *why);

#endif
