/*
 * The builder makes scorecards from the parts of a typed sheet or a
 * spreadsheet, and checks that the games could have been played.  A failure
 * leaves its reason in the source.  The caller keeps the source's line up to
 * date.
 */
#ifndef SCORE_READ_BUILDER_H
#define SCORE_READ_BUILDER_H

#include "record/heading.h"
#include "score/read/read.h"
#include "score/sheet_line.h"

/* Tells whether the words stand whole in the title, in any ASCII case. */
bool title_has_words(struct span title, struct span words);

/* Returns the first date in the title, or an empty span. */
struct span title_find_date(struct span title);

/* Does the same with any digits that touch it, so 45/3/26 is not 5/3/26. */
struct span title_date(struct span title);

/* Returns the set whose name stands in the title as whole words, or NULL. */
const struct rule_set *title_find_set(struct span title);

/*
 * Returns true if the game has most of what the set changes.  A table that
 * plays by a set may still have a house rule or two.
 */
bool title_set_in_force(
    const struct rule_set *set, const struct scorecard *scores);

/* Returns the set's game, and gives its rules. */
const struct game *title_set_rules(
    const struct rule_set *set, struct rules *rules);

enum { AMBIGUOUS_NUMBERS_MAX = 64 };

/* The struct starts as all zeros, and its fields are private. */
struct entry_warnings {
	/*
	 * `hands[N]` records the first hand with more copies of a card than N +
	 * 1 decks hold, and `rounds[N]` does the same for a round's hands
	 * together.  Every N is tracked because the decks depend on the number
	 * of players, which may be unknown until the first round ends.
	 */
	struct excess_copies {
		long line;
		struct why why;
	} hands[DECKS_MAX], rounds[DECKS_MAX];
	card cards[2 * CARDS_MAX + 1];
	int card_count;

	/*
	 * These points could also be read as cards.  They get a warning only if
	 * the sheet later runs cards together, as in KK7.
	 */
	struct ambiguous_number {
		long line;
		int points;
	} numbers[AMBIGUOUS_NUMBERS_MAX];
	int number_count;
	bool runs_together, warned_unscored;
};

/* Checks the entry on the source's line, and gives any warning that is due. */
void warnings_check_entry(struct entry_warnings *warnings,
    struct source *source, const struct scorecard *scores,
    const struct parsed_entry *parsed);

/*
 * Fails if one hand has more copies of a card than the decks hold.  If only the
 * round's hands together do, it warns, since any of them may be the wrong one.
 * With 0 decks it checks nothing.
 */
bool warnings_check_copies(
    struct entry_warnings *warnings, struct source *source, int decks);

void warnings_end_round(struct entry_warnings *warnings);

enum { EARLY_ADJUSTMENTS_MAX = 32 };

struct builder {
	struct source *source;
	struct scorecard scores;

	/* The title names this set, and its rules are not in force. */
	const struct rule_set *named_set;
	long title_line;
	bool game_named; /* A game line says which game it is. */

	/* The rest is private. */
	struct heading heading;
	bool started;  /* Some line of this game has been read. */
	bool titled;   /* The game has a game line. */
	bool ruled;    /* The scorecard has its final rules. */
	bool numbered; /* The game has a round line. */
	bool seated;   /* All the players are known. */
	struct entry_warnings warnings;

	/* These wait for the first round's entries to name their players. */
	struct early_adjustment {
		struct name name;
		int points;
		long line;
	} early[EARLY_ADJUSTMENTS_MAX];
	int early_count;
};

#define builder_fail(builder, ...) why_bad(&(builder)->source->why, __VA_ARGS__)

void builder_open(struct builder *builder, struct source *source);
void builder_close(struct builder *builder);

/* Opens a builder that has started a game like that one, with no players. */
void builder_open_like(struct builder *builder, struct source *source,
    const struct scorecard *scores);

/* These take the words after the keyword. */
bool builder_add_game(struct builder *builder, struct span words);
bool builder_add_rule(struct builder *builder, struct span words);

/* Looks in a title for the name of a set of rules. */
void builder_add_title(struct builder *builder, struct span title);

/* Makes the rules final, which the first round otherwise does. */
bool builder_finish_rules(struct builder *builder);

/* The caller adds the players one by one, and then ends the list. */
bool builder_add_player(struct builder *builder, struct span name);
bool builder_end_players(struct builder *builder);

bool builder_add_round(struct builder *builder, int number, bool only);
bool builder_add_next_round(struct builder *builder);

/* Writes an entry in the last round.  Empty text leaves it to be filled in. */
bool builder_add_entry(
    struct builder *builder, struct span name, struct span text);

/*
 * Writes an entry that is read already in the last round.  Its points need not
 * be any that cards add up to.
 */
bool builder_add_points(
    struct builder *builder, int seat, enum entry_kind kind, int points);

/* Adjusts a player's points in the last round, which must not be counted. */
bool builder_add_adjustment(
    struct builder *builder, struct adjustment adjustment);

/* Ends the game early, so that the rounds counted so far decide it. */
bool builder_add_end(struct builder *builder);

/* Counts the last round now, if it has all its entries. */
bool builder_count_round(struct builder *builder);

/* Hands the game in progress, if there is one, to the listener. */
bool builder_finish_game(struct builder *builder);

#endif
