/*
 * An annotation says what a move was worth.  It is the last comment on the
 * move's line, in one of these forms:
 *
 *	# review: best
 *	# review: cost 3.5 error 1.2 percent best play 8S H
 *	# review: blunder cost 14.2 error 2.1 points best discard 9C
 *
 * An aside is a comment about a choice that has no line, such as an offer that
 * was turned down.  It stands by the next move, and belongs to its own seat:
 *
 *	# seat 2 declines: I hold three kings
 *	# review, of a move that has no line: 2 pass, cost 3.5 error 1.2 points
 *	  best buy
 *
 * After a game's last round, a comment for each seat sums its play up:
 *
 *	# review, of the game: 2 skill -15.20 error 8.14
 */
#ifndef RECORD_ANNOTATION_H
#define RECORD_ANNOTATION_H

#include "search/luck.h"
#include "text/output.h"

struct annotation {
	/* The better move, without its seat.  The best move has none. */
	struct span better;

	/* The rest matters only if there is a better move. */
	double cost, error;
	bool percent; /* The unit is per cent of winning, and not points. */
	bool blunder;
};

static inline const char *
annotation_unit(const struct annotation *annotation)
{
	return annotation->percent ? "percent" : "points";
}

static inline bool
annotation_is_noise(const struct annotation *annotation)
{
	return appraisal_is_noise(&(struct appraisal){
	    .gap = annotation->cost, .error = annotation->error});
}

/* Writes the comment with a space before it, and without a newline. */
void annotation_write(struct output *out, const struct annotation *annotation);

/*
 * Takes the annotation off the end of a line or a comment, with the space
 * before it.  If there is none, it returns false and changes nothing.  The
 * better move points into the text.
 */
bool annotation_take(struct span *text, struct annotation *annotation);

struct aside {
	int seat;
	struct span text; /* This follows the words that name the seat. */
	bool reviewed;
	struct annotation review;
};

/* Reads a line that is only a comment, from its `#`, if it is an aside. */
bool aside_read(struct span line, struct aside *aside);

/* These two are for the whole line, which leaves the split's result out. */
void annotation_write_skill(
    struct output *out, int seat, const struct luck_split *split);
bool annotation_read_skill(
    struct span line, int *seat, struct luck_split *split);

#endif
