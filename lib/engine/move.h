/* A move of any game, and lists of them. */
#ifndef ENGINE_MOVE_H
#define ENGINE_MOVE_H

#include <stdalign.h>
#include <string.h>

#include "cards/card.h"

/*
 * A game numbers its kinds of move from 0, in the order of its verbs, and adds
 * these traits to the numbers.  They are all that the engine knows of a kind.
 */
enum {
	MOVE_NUMBER = 0xff,
	MOVE_DRAWS = 1 << 8,   /* It draws a card from the stock. */
	MOVE_TAKES = 1 << 9,   /* It takes the top card of the pile. */
	MOVE_PASSES = 1 << 10, /* It moves no card. */
	MOVE_OFFERS = 1 << 11, /* The other seats may answer it first. */
	MOVE_ANSWERS = 1 << 12 /* It answers an offer, out of turn. */
};

enum { MOVES_MAX = 5632, MOVE_ROOM_MAX = 256 };

struct move {
	union {
		struct {
			uint16_t kind;
			uint8_t seat;

			/*
			 * Every seat sees `card`, and only the mover sees the
			 * card `drawn` from the stock.  A card that is drawn or
			 * taken is filled in when the move is made.
			 */
			card card, drawn;

			uint8_t own[3]; /* Only the game knows these. */
		};
		uint64_t bits; /* This copies or compares them all at once. */
	};

	/* The game may keep more in a room, which the move only borrows. */
	const void *more;
};

struct move_room {
	alignas(uint64_t) unsigned char bytes[MOVE_ROOM_MAX];
};

/* A move that has its own copy of its room, and so can be stored. */
struct kept_move {
	struct move move;
	struct move_room room;
};

struct moves {
	int count;
	struct move_room room; /* At most one listed move needs it. */
	struct move list[MOVES_MAX];
};

/*
 * This adds the fields into a word and stores the move in one piece.  Compilers
 * otherwise build it in parts on the stack, and stall in reading it back whole.
 */
static inline struct move
move_of(int kind, int seat, card c)
{
	uint64_t __attribute__((vector_size(16)))
	words = {(struct move){.drawn = NO_CARD}.bits +
	    (struct move){.kind = 1}.bits * (uint16_t)kind +
	    (struct move){.seat = 1}.bits * (uint8_t)seat +
	    (struct move){.card = 1}.bits * c};
	struct move move;

	memcpy(&move, &words, sizeof(move));
	return move;
}

/* Gives a move that was made without the cards that making it filled in. */
static inline struct move
move_as_chosen(struct move move)
{
	move.drawn = NO_CARD;
	if (move.kind & MOVE_TAKES)
		move.card = NO_CARD;
	return move;
}

static inline void
kept_move_set(struct kept_move *kept, const struct move *move)
{
	kept->move = *move;
	if (move->more != NULL)
		memmove(&kept->room, move->more, sizeof(kept->room));
}

/* Gives the move, which borrows the room. */
static inline struct move
kept_move_get(const struct kept_move *kept)
{
	struct move move = kept->move;

	if (move.more != NULL)
		move.more = &kept->room;
	return move;
}

/* Gives the move that makes an offer, from a list that has one. */
static inline const struct move *
moves_offering(const struct moves *moves)
{
	const struct move *move = moves->list;

	while (!(move->kind & MOVE_OFFERS))
		move++;
	return move;
}

static inline struct move *
moves_add(struct moves *moves, int kind, int seat, card c)
{
	moves->list[moves->count] = move_of(kind, seat, c);
	return &moves->list[moves->count++];
}

#endif
