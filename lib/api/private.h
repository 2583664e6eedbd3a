/* What the files of the library share. */
#ifndef API_PRIVATE_H
#define API_PRIVATE_H

#include "api/deckhand.h"
#include "table/table.h"

_Static_assert((int)DECKHAND_SEATS_MAX == (int)SEATS_MAX,
    "the interface promises this many seats");

/* A game has no table of its own, which keeps it small and quick to copy. */
struct deckhand_game {
	struct listener listener; /* This writes `body` and `seen`. */
	struct play play;
	struct name names[SEATS_MAX];
	bool named;

	/* This round began here, after so many bytes of the record's body. */
	struct play dealt;
	size_t earlier;

	struct output body; /* This is the record after its header. */
	struct output seen; /* This holds the round's moves, for the bots. */
	struct output text; /* The last call returned this. */
};

/* Both fill in the caller's error, and return false. */
bool api_report(struct deckhand_error *error, const struct why *why);
bool api_fail(struct deckhand_error *error, const char *code,
    const char *format, ...) PRINTF_LIKE(3, 4);

/*
 * Each gives false or NULL, and fills in the error, if its check fails.
 * Only api_check_seat() takes a seat as the caller counts it, from 1.
 */
static inline bool
api_given(const void *pointer, struct deckhand_error *error)
{
	if (pointer == NULL)
		api_fail(error, "bad-input", "a needed argument is NULL");
	return pointer != NULL;
}

void *api_allocate(size_t size, struct deckhand_error *error);
bool api_check_seat(
    const struct play *play, int seat, struct deckhand_error *error);
bool api_check_hand(
    const struct play *play, int seat, struct deckhand_error *error);
bool api_check_output(const struct output *out, struct deckhand_error *error);

/* Ends the text, and hands it to the caller. */
const char *api_text(struct output *out, struct deckhand_error *error);

/* Reads the game, the round and the rules, as a command line would. */
bool api_read_setup(const struct deckhand_setup *wanted, struct setup *setup,
    struct deckhand_error *error);

/* Makes a play that is ready to deal, and names its seats. */
bool api_open_play(const struct deckhand_setup *wanted,
    const struct setup *setup, struct play *play, struct name *names,
    struct deckhand_error *error);

/* Reads a game, with the `setup` for whatever its text leaves out. */
deckhand_game *api_parse(const char *text, const struct setup *setup,
    uint64_t seed, struct deckhand_error *error);

/* Puts another position in the place of the round so far. */
void api_restart_round(deckhand_game *game, const struct play *position);

void api_write_view(struct output *out, const struct play *play, int seat);

/* Gives the share of rivals placed below a seat, less the share above it. */
double api_outcome(const struct play *play, int seat);

#endif
