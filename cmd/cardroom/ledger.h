/*
 * The ledger holds what a room must remember and a record cannot: its links,
 * and the answers that are not yet moves.  It is a hidden file beside the saved
 * game, so that a record can be shared without its secrets.
 */
#ifndef CARDROOM_LEDGER_H
#define CARDROOM_LEDGER_H

#include "engine/state.h"
#include "record/save.h"

enum { SECRET_BITS = 128, URL_MAX = 256, ANSWER_MAX = 16 };

struct secret {
	char text[SECRET_BITS / 4 + 1];
};

struct ledger {
	/* These make the links. */
	int port;
	bool public;       /* The room listened beyond loopback. */
	char url[URL_MAX]; /* This is from --url, or empty. */
	struct secret table;

	bool no_hints;
	int pace, offer_time; /* These are in milliseconds. */

	/* The question that is open was put at this step. */
	int asked;
	int updates;   /* The record had had this many updates by then. */
	bool offering; /* The question is an offer. */

	struct ledger_seat {
		struct secret secret;
		bool taken;
		bool named; /* The name is more than a stand-by. */

		/* This waits for the others' answers, unless it is empty. */
		char answer[ANSWER_MAX];
	} seats[SEATS_MAX];
};

/* Starts a ledger with new secrets. */
void ledger_fill(struct ledger *ledger);

/* Takes as long whether the text is nearly right or not. */
bool secret_is(const struct secret *secret, struct span text);

bool ledger_read(struct ledger *ledger, struct span text, struct why *why);
void ledger_write(struct output *out, const struct ledger *ledger);

/* Reads the ledger of a saved game.  If it has none, nothing changes. */
bool ledger_load(struct ledger *ledger, const char *game, struct why *why);
bool ledger_save(
    const struct ledger *ledger, const char *game, struct why *why);
void ledger_remove(const char *game);

#endif
