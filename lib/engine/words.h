/*
 * A game gives all that people are shown of it through one table, `struct
 * words`: data about a position and its moves, sentences, and the reading of
 * typed answers.  Text that may name a card is prose: see engine/prose.h.
 * Front ends get all this through lib/scene.
 */
#ifndef ENGINE_WORDS_H
#define ENGINE_WORDS_H

#include "engine/game.h"
#include "engine/prose.h"

enum { NO_ROW = -1, ROW_CARDS_MAX = 48, FACTS_MAX = 4 };

/* What a seat is asked.  It has only a view, so nothing gives a card away. */
struct decision {
	const struct game *game;
	const struct state *view;
	const struct moves *legal;
	int seat;
};

/* What a round asks of each player, such as "2 trips".  It may be empty. */
struct goal {
	char text[160];
};

/* A row of cards on the table, such as a meld. */
struct row {
	const char *kind;
	int seat, count;
	struct {
		card card;
		card
		    stands_for; /* This is a rank alone if any suit would do. */
		bool wild;
	} cards[ROW_CARDS_MAX];
};

/* What there is to show besides the zones: see decision_describe(). */
struct description {
	const char *remarks[SEATS_MAX]; /* Each is a word about a seat. */
	struct label pile;              /* This is a clause about the pile. */
	int suit;                       /* This suit is in force, or NO_SUIT. */
	cardset wilds;

	int next;          /* This seat follows the one on turn. */
	bool order_varies; /* That is not always the seat with the next number.
			    */
	bool mid_turn; /* The seat on turn has seen the table in this turn. */

	bool ranks_matter;  /* It would help to see the hand grouped by rank. */
	bool sorts_by_rank; /* In this round, suits do not matter at all. */

	/* The table has this many rows of cards, each called this. */
	int rows;
	const char *row_name;

	/*
	 * A yes would make the move `offer`, if the `news` is not empty.  The
	 * news is the rest of a sentence about the seat on turn.
	 */
	struct move offer;
	struct label news;
};

/* How a legal move is offered.  It starts with its verb, and with NO_ROW. */
struct move_note {
	/* This tells the move from the others that use the same card. */
	struct label label;
	int row;        /* The card goes to this row of the table. */
	int onward_row; /* A card that it displaces goes to this row. */
	bool routine;   /* Any card could do this, so it marks out no card. */
	bool preferred; /* The cursor starts here, among the card's moves. */

	/* If this is not empty, it is a reason to ask before the move. */
	struct label warning;
};

enum voice {
	VOICE_CHOICE, /* "play 8S and name hearts" */
	VOICE_YOU,    /* "play 8S, and the suit is hearts" */
	VOICE_NAMED   /* "plays 8S, and the suit is hearts" */
};

/* The facts that speak for an advised move. */
struct reason {
	int count;
	struct label facts[FACTS_MAX];
};

/* A second question, for a move that was typed without all that it needs. */
struct follow_up {
	const char *question, *reminder;

	/* The move may need a further question after this one. */
	bool (*read)(const struct decision *decision, struct span text,
	    struct move *move);
};

/* Any member may be NULL.  Moves are then told as records have them. */
struct words {
	/*
	 * Writes the rules as plain text, with a line for each topic.  A line
	 * that the standard rules would not give is shown as a house rule, so
	 * it must make sense alone.
	 */
	void (*write_rules)(struct output *out, const struct rules *rules);

	struct goal (*goal)(const struct rules *rules, int round);

	void (*describe)(
	    const struct decision *decision, struct description *description);

	struct row (*row)(const struct state *view, int row);

	/* Gives a row that a move lays down, or false after the last. */
	bool (*laid_row)(const struct move *move, int index, struct row *row);

	/* Says in one sentence what the seat's hand needs now. */
	void (*write_need)(
	    struct output *out, const struct state *view, int seat);

	/*
	 * Writes a move without its subject or a full stop.  One that declines
	 * an offer has the card that was offered, if that is known.
	 */
	void (*write_action)(
	    struct output *out, const struct move *move, enum voice voice);

	void (*note_move)(const struct decision *decision,
	    const struct move *move, struct move_note *note);

	/* Adds the facts of the position that bear on a legal move. */
	void (*weigh)(struct reason *reason, const struct decision *decision,
	    const struct move *move);

	/* Names the kind of choice that this is, such as "take or draw". */
	const char *(*choice_kind)(const struct decision *decision);

	/* The rest serve a person who types. */

	const char *how_to_type; /* This has a line for each kind of move. */

	void (*write_typed)(struct output *out, const struct move *move);

	/* Writes a legal move for a list, where the same text is given once. */
	void (*write_listed)(struct output *out, const struct move *move);

	/* Reads a move that may be shortened.  The caller then checks it. */
	bool (*read_answer)(const struct decision *decision, struct span text,
	    struct move *move, struct move_room *room, struct why *why);

	/* Gives the question that the move needs next, or NULL. */
	const struct follow_up *(*follow_up)(
	    const struct decision *decision, const struct move *move);

	/* Rewords a refusal as prose for the player, who expects "you". */
	void (*reword)(const struct decision *decision, const struct move *move,
	    struct why *why);
};

/* Gives the game's table, or an empty one. */
const struct words *game_words(const struct game *game);

struct goal game_goal(
    const struct game *game, const struct rules *rules, int round);

struct description decision_describe(const struct decision *decision);

/* Gives the game's `choice_kind`, or "move". */
const char *decision_kind(const struct decision *decision);

/*
 * Gives the first legal move of that kind, with that card unless it is NO_CARD.
 */
const struct move *decision_find(
    const struct decision *decision, int kind, card c);

/* Reads a move with its verb, or a card alone as a move of the `bare` kind. */
bool decision_read_move(const struct decision *decision, struct span text,
    int bare, struct move *move, struct move_room *room, struct why *why);

/* Writes a regular verb, such as "go", "pass" or "draw", in that voice. */
void words_write_verb(struct output *out, const char *verb, enum voice voice);

/* Writes a move's verb and its cards, or the rows that it lays down. */
void words_write_move(struct output *out, const struct game *game,
    const struct move *move, enum voice voice);

/* Writes all of a move, as records have it. */
void words_write_notation(struct output *out, const struct game *game,
    const struct move *move, enum voice voice);

/* These write "5H 6H 2C=7H", and the same after the row's kind. */
void row_write_cards(struct output *out, const struct row *row);
void row_write(struct output *out, const struct row *row);

/* Writes the lines about the decks and the limit on turns, if they are set. */
void words_write_limits(
    struct output *out, const struct game *game, const struct rules *rules);

void label_set(struct label *label, const char *format, ...) PRINTF_LIKE(2, 3);

/* Adds a fact.  It is a clause, with no capital and no full stop. */
void reason_add(struct reason *reason, const char *format, ...)
    PRINTF_LIKE(2, 3);

#endif
