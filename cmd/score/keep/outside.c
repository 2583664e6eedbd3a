/* The keeper tells what an edit made outside it did, and offers the way back.
 */
#include "score/keep/keeper.h"

static void
list_differences(struct keeper *keeper)
{
	const struct kept_sheet *sheet = &keeper->sheet;

	say(keeper, "  The sheet has been edited, and is read again.\n");
	say_each(keeper, "Changed: ", sheet->edit.changed);
	notify_each(keeper, "GONE from the sheet: ", sheet->edit.gone);
	if (sheet->edit.changed != NULL && sheet->edit.gone == NULL)
		say(keeper, "  The sheet as it was is kept in %s\n",
		    quote(span_of(sheet->copy)).text);
}

static void
tell_of_edit(struct keeper *keeper)
{
	const struct kept_sheet *sheet = &keeper->sheet;

	keeper->round_still_open = false;
	list_differences(keeper);
	if (sheet->edit.gone == NULL)
		notify_each(keeper, "warning: ", sheet->warnings);
	else
		notify(keeper,
		    "an editor may have saved an old copy: type undo to go "
		    "back to what was entered here, which is also kept in %s",
		    quote(span_of(sheet->copy)).text);
}

static void
tell_of_typo(struct keeper *keeper)
{
	const struct kept_sheet *sheet = &keeper->sheet;

	if (sheet->line == 0)
		notify(keeper, "the sheet cannot be used: %s", sheet->why.text);
	else {
		notify(keeper, "line %ld of the sheet now says: %s",
		    sheet->line, quote(sheet_broken_line(sheet)).text);
		notify(keeper, "%s", sheet->why.text);
	}
	if (keeper->prompt.typed)
		say(keeper,
		    "  %s and press Enter. Or type undo, to drop the edit and "
		    "go back to what was entered here.\n",
		    sheet->line != 0 ?
			"What should the line say? Type it here, or mend it in "
			"the editor" :
			"Put that right,");
}

static enum sheet_news
look(struct keeper *keeper)
{
	enum sheet_news news = sheet_refresh(&keeper->sheet);

	if (news == NEWS_EDITED)
		tell_of_edit(keeper);
	else if (news == NEWS_BROKEN)
		tell_of_typo(keeper);
	return news;
}

/* Returns false, for the caller to return. */
static bool
drop(struct keeper *keeper, struct span answer)
{
	if (!span_empty(answer) && !span_among(answer, "quit|exit|"))
		notify(keeper, "'%s' is not saved: type it again afterwards",
		    quote(answer).text);
	return false;
}

/* Takes the reply to the question about a sheet that cannot be read. */
static void
take_remedy(struct keeper *keeper, struct span reply)
{
	struct kept_sheet *sheet = &keeper->sheet;

	if (span_among(reply, "quit|exit|"))
		keeper->done = true;
	else if (!keeper->prompt.typed)
		drop(keeper, reply);
	else if (span_empty(reply) || span_among(reply, "help|?|") ||
	    sheet->line == 0)
		tell_of_typo(keeper);
	else if (!sheet_mend(sheet, reply))
		refuse(keeper, "%s", sheet->why.text);
	else
		look(keeper);
}

bool
outside_check(struct keeper *keeper, struct span answer)
{
	struct kept_sheet *sheet = &keeper->sheet;
	enum sheet_news news = look(keeper);

	if (span_is(answer, "undo"))
		return true;
	if (news == NEWS_BROKEN ||
	    (news == NEWS_EDITED && sheet_has_losses(sheet)))
		return drop(keeper, answer);
	if (!sheet->broken)
		return true;
	take_remedy(keeper, answer);
	return false;
}

bool
outside_check_last(struct keeper *keeper)
{
	struct kept_sheet *sheet = &keeper->sheet;
	enum sheet_news news = sheet_refresh(sheet);

	if (news == NEWS_EDITED)
		list_differences(keeper);
	/* Someone who was told of a loss, and then left, has accepted it. */
	if (!sheet->broken && sheet_has_losses(sheet) &&
	    (news == NEWS_EDITED || !keeper->prompt.typed))
		why_set(
		    &sheet->why, NULL, "an edit removed what had been entered");
	else if (!sheet->broken && sheet_put_back(sheet))
		return true;
	if (sheet_copy_entered(sheet))
		why_append(&sheet->why, "; all that was entered is saved in %s",
		    quote(span_of(sheet->copy)).text);
	return false;
}
