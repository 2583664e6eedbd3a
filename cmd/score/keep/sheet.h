/*
 * A kept sheet's text is the only record of its scores.  Every change is read
 * back as any sheet would be, and is saved only if it reads without error.
 *
 * An editor may replace the file at any time.  Its text is then taken as it is,
 * and whichever version gives way is first copied to a file beside the sheet.
 */
#ifndef SCORE_KEEP_SHEET_H
#define SCORE_KEEP_SHEET_H

#include "record/save.h"
#include "score/keep/lines.h"
#include "scores/league.h"

struct kept_sheet {
	char *text;
	int games;
	struct scorecard scores; /* This is the last game, if there is one. */
	struct league league;
	char *warnings; /* These are new since the last change, or NULL. */

	/* These tell of the last outside edit. */
	struct differences edit;
	bool broken; /* The file cannot be read, and `text` is from before. */
	char copy[PATH_MAX]; /* This names the last copy that was made. */

	/* These say why something failed, and at which line of the file, or 0.
	 */
	struct why why;
	long line;

	/* The rest is private. */
	struct save save;
	char home[PATH_MAX]; /* The path led here at the start, or last save. */
	bool crlf, mark;     /* The file has CRLF; it has a byte-order mark. */
	char *saved;  /* This is `text`, less a game that is not yet saved. */
	char *seen;   /* This is what a broken file holds, or NULL. */
	char *copied; /* This is the text in the last copy. */
	char *known_warnings;
	struct house_rules {
		const struct game *game;
		struct rules rules;
	} * house_rules;

	/* These two lists have the text before each change, and the change. */
	char **past;
	struct change {
		struct quoted what;
		enum { CHANGE_OWN, CHANGE_EDIT, CHANGE_LOSS } kind;
	} * changes;
};

/*
 * The caller must call sheet_close() whatever the outcome.  If the file cannot
 * be locked, `home` stays empty and the reason names the path.
 */
bool sheet_open(struct kept_sheet *sheet, const char *path);
void sheet_close(struct kept_sheet *sheet);

/* Returns the rules of the sheet's latest game of that kind, or NULL. */
const struct rules *sheet_rules_of(
    const struct kept_sheet *sheet, const struct game *game);

/*
 * Replaces the text with `draft`, which the sheet then owns.  `what` names the
 * change for a later undo.  Without `save`, the change reaches the file
 * together with the next one.  After a failure, nothing has changed.
 */
bool sheet_change(
    struct kept_sheet *sheet, char *draft, const char *what, bool save);

/*
 * Takes back the last change of this run, or else the sheet's last entry, and
 * says which.  If that was an edit, `copy` has the editor's version.
 */
bool sheet_undo(struct kept_sheet *sheet, struct change *undone);

enum sheet_news {
	NEWS_NONE,
	NEWS_EDITED, /* The sheet has the file's new text. */
	NEWS_BROKEN  /* The file has changed, and cannot be read. */
};

/*
 * Looks for an edit made outside the keeper.  If the edit removed or changed
 * anything, `copy` has the keeper's version.
 */
enum sheet_news sheet_refresh(struct kept_sheet *sheet);

/* Returns true if the last change was an outside edit that lost something. */
bool sheet_has_losses(const struct kept_sheet *sheet);

/* Makes sure that `copy` has all that was entered. */
bool sheet_copy_entered(struct kept_sheet *sheet);

/*
 * These give and replace the line at fault in a broken file.  The sheet must be
 * refreshed after the second.
 */
struct span sheet_broken_line(const struct kept_sheet *sheet);
bool sheet_mend(struct kept_sheet *sheet, struct span line);

/* Saves the sheet again if its file has been removed. */
bool sheet_put_back(struct kept_sheet *sheet);

#endif
