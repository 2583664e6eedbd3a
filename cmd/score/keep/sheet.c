#include "score/keep/sheet.h"

#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#include "score/keep/edit.h"
#include "score/read/read.h"
#include "text/encoding.h"

#define BYTE_ORDER_MARK "\xef\xbb\xbf"

enum { UNDO_MAX = 200 };

static void
set_text(char **text, const char *value)
{
	arrfree(*text);
	*text = string_of(span_of(value));
}

static bool
same_text(const char *a, const char *b)
{
	return a == NULL || b == NULL ? a == b : strcmp(a, b) == 0;
}

static struct span
line_of(const char *text, long number)
{
	struct span rest = span_of(text), line = rest;

	while (number-- > 0)
		span_cut(&rest, '\n', &line);
	return span_trim(line);
}

static bool
take_game(void *context, const struct scorecard *scores, struct why *why)
{
	struct kept_sheet *sheet = context;
	struct house_rules latest = {scores->game, scores->rules};

	sheet->games++;
	arrput(sheet->house_rules, latest);
	scorecard_copy(&sheet->scores, scores);
	return league_add(&sheet->league, scores, why);
}

const struct rules *
sheet_rules_of(const struct kept_sheet *sheet, const struct game *game)
{
	for (long i = arrlen(sheet->house_rules) - 1; i >= 0; i--)
		if (sheet->house_rules[i].game == game)
			return &sheet->house_rules[i].rules;
	return NULL;
}

static void
take_warning(void *context, long line, const char *text)
{
	struct kept_sheet *sheet = context;
	char *key = NULL;

	string_add(&key, "<%ld %s>", line, text);
	if (sheet->known_warnings == NULL ||
	    strstr(sheet->known_warnings, key) == NULL) {
		string_add(&sheet->known_warnings, "%s", key);
		string_add(&sheet->warnings, "%s\n", text);
	}
	arrfree(key);
}

/*
 * The text is read with no options, since it must mean the same when it is read
 * later without them.
 */
static bool
read_text(struct kept_sheet *sheet, const char *text)
{
	struct score_listener listener = {
	    .context = sheet, .game = take_game, .warn = take_warning};
	struct setup setup = {0};
	struct input in;
	struct source source = {
	    .in = &in, .setup = &setup, .listener = &listener};

	sheet->games = 0;
	scorecard_start(&sheet->scores, games[0]);
	league_free(&sheet->league);
	arrfree(sheet->house_rules);
	arrfree(sheet->warnings);
	input_open_bytes(&in, NULL, span_of(text));
	bool ok = read_typed_sheet(&source);

	input_close(&in);
	league_sort(&sheet->league);
	if (!ok) {
		sheet->why = source.why;
		sheet->line = source.line;
	}
	return ok;
}

static bool
check_kind(struct kept_sheet *sheet, const char *text)
{
	struct input in;

	input_open_bytes(&in, NULL, span_of(text));
	enum source_kind kind = detect_source_kind(&in);

	input_close(&in);
	return (kind != SOURCE_RECORDS && kind != SOURCE_SPREADSHEET) ||
	    why_bad(&sheet->why,
		"this is %s, and --keep adds only to a typed sheet: keep a new "
		"file, and give score both",
		kind == SOURCE_SPREADSHEET ? "a spreadsheet's export" :
					     "a record of play");
}

static bool
is_missing(const struct kept_sheet *sheet)
{
	return access(sheet->save.path, F_OK) != 0 && errno == ENOENT;
}

/*
 * Returns the bytes as UTF-8 lines, or NULL.  It notes the line ends and the
 * byte-order mark, so that saves keep them.  UTF-16 is saved as UTF-8 with a
 * mark, which the same editors can read.
 */
static char *
decode(struct kept_sheet *sheet, struct span bytes)
{
	char *text = string_of(span_of(""));
	struct output room;
	struct input in;

	output_open(&room, OUTPUT_MEMORY);
	input_open_bytes(&in, NULL, bytes);
	for (struct span line; input_line(&in, &line);) {
		line = encoding_repair(line, &room);
		string_add(&text, "%.*s\n", SPAN_ARGS(line));
	}
	if (in.failed) {
		why_set(
		    &sheet->why, NULL, "line %ld: %s", in.line, in.why.text);
		arrfree(text);
	}
	sheet->crlf = memchr(bytes.at, '\r', span_size(bytes)) != NULL;
	sheet->mark = in.encoding == ENCODING_LE ||
	    in.encoding == ENCODING_BE ||
	    (span_size(bytes) >= strlen(BYTE_ORDER_MARK) &&
		!memcmp(bytes.at, BYTE_ORDER_MARK, strlen(BYTE_ORDER_MARK)));
	input_close(&in);
	output_close(&room);
	return text;
}

static bool
read_bytes(struct kept_sheet *sheet, struct output *bytes)
{
	output_open(bytes, OUTPUT_MEMORY);
	return save_read(&sheet->save, bytes, &sheet->why) ||
	    why_bad(&sheet->why, "%s", save_cause(&sheet->save));
}

static char *
load(struct kept_sheet *sheet)
{
	struct output bytes;
	char *text = read_bytes(sheet, &bytes) ?
	    decode(sheet, output_held(&bytes)) :
	    NULL;

	output_close(&bytes);
	return text;
}

static void
note_home(struct kept_sheet *sheet)
{
	if (realpath(sheet->save.path, sheet->home) == NULL)
		sheet->home[0] = '\0';
}

static bool
store(struct kept_sheet *sheet, const char *text)
{
	char *bytes = string_of(span_of(sheet->mark ? BYTE_ORDER_MARK : ""));

	for (struct span rest = span_of(text), line;
	     span_cut(&rest, '\n', &line);)
		string_add(&bytes, "%.*s%s", SPAN_ARGS(line),
		    sheet->crlf ? "\r\n" : "\n");
	bool saved =
	    save_write(&sheet->save, NULL, span_of(bytes), &sheet->why);

	arrfree(bytes);
	if (saved)
		note_home(sheet);
	return saved ||
	    why_bad(&sheet->why, "NOT SAVED: %s. Put that right, and try again",
		save_cause(&sheet->save));
}

bool
sheet_open(struct kept_sheet *sheet, const char *path)
{
	memset(sheet, 0, sizeof(*sheet));
	if (!save_open_or_create(&sheet->save, path, &sheet->why)) {
		if (save_is_busy(&sheet->save))
			why_set(&sheet->why, NULL,
			    "%s: another score --keep is using this sheet: "
			    "quit "
			    "that one first",
			    quote(span_of(path)).text);
		return false;
	}
	note_home(sheet);
	if ((sheet->text = load(sheet)) == NULL)
		return false;
	set_text(&sheet->saved, sheet->text);
	return check_kind(sheet, sheet->text) && read_text(sheet, sheet->text);
}

static void
forget_past(struct kept_sheet *sheet)
{
	for (long i = 0; i < arrlen(sheet->past); i++)
		arrfree(sheet->past[i]);
	arrfree(sheet->past);
	arrfree(sheet->changes);
}

static void
forget_edit(struct kept_sheet *sheet)
{
	arrfree(sheet->edit.gone);
	arrfree(sheet->edit.changed);
}

void
sheet_close(struct kept_sheet *sheet)
{
	char *texts[] = {sheet->text, sheet->warnings, sheet->saved,
	    sheet->seen, sheet->copied, sheet->known_warnings};

	for (int i = 0; i < LENGTH(texts); i++)
		arrfree(texts[i]);
	forget_past(sheet);
	forget_edit(sheet);
	arrfree(sheet->house_rules);
	save_close(&sheet->save);
	scorecard_free(&sheet->scores);
	league_free(&sheet->league);
}

/* Makes the draft the sheet's text, and remembers the one before. */
static void
push(struct kept_sheet *sheet, char *draft, struct change change)
{
	if (arrlen(sheet->past) == UNDO_MAX) {
		arrfree(sheet->past[0]);
		arrdel(sheet->past, 0);
		arrdel(sheet->changes, 0);
	}
	arrput(sheet->past, sheet->text);
	arrput(sheet->changes, change);
	sheet->text = draft;
}

static void
pop(struct kept_sheet *sheet)
{
	arrfree(sheet->text);
	sheet->text = arrpop(sheet->past);
	(void)arrpop(sheet->changes);
}

/* The file may have been edited while a side question was being asked. */
static bool
check_unedited(struct kept_sheet *sheet)
{
	if (is_missing(sheet))
		return true;
	char *text = load(sheet);
	bool same = text != NULL &&
	    (same_text(text, sheet->saved) ||
		why_bad(&sheet->why,
		    "NOT SAVED: the sheet has just been edited. Try again"));

	arrfree(text);
	return same;
}

/*
 * Reads the draft, and saves it if asked.  On success the caller must make it
 * the sheet's text.  On failure the old text is read again.
 */
static bool
try_text(struct kept_sheet *sheet, const char *draft, bool save)
{
	if (!read_text(sheet, draft) ||
	    (save && !(check_unedited(sheet) && store(sheet, draft)))) {
		read_text(sheet, sheet->text);
		return false;
	}
	if (save)
		set_text(&sheet->saved, draft);
	return true;
}

bool
sheet_change(struct kept_sheet *sheet, char *draft, const char *what, bool save)
{
	if (!try_text(sheet, draft, save)) {
		arrfree(draft);
		return false;
	}
	push(sheet, draft, (struct change){quote(span_of(what)), CHANGE_OWN});
	return true;
}

/* Saves a version of the sheet under a new name beside it. */
static bool
make_copy(struct kept_sheet *sheet, struct span bytes)
{
	char path[PATH_MAX + sizeof(".kept-XXXXXX")];
	struct save copy;

	snprintf(path, sizeof(path), "%s.kept-XXXXXX", sheet->save.path);
	int fd = mkstemp(path);

	if (fd < 0)
		return why_bad(&sheet->why,
		    "no copy can be saved beside it: %s", strerror(errno));
	close(fd);
	bool saved = save_open_or_create(&copy, path, &sheet->why) &&
	    save_write(&copy, NULL, bytes, &sheet->why);

	save_close(&copy);
	if (!saved) {
		unlink(path);
		return why_bad(&sheet->why,
		    "no copy can be saved beside it: %s", save_cause(&copy));
	}
	strlcpy(sheet->copy, path, sizeof(sheet->copy));
	arrfree(sheet->copied);
	return true;
}

bool
sheet_has_losses(const struct kept_sheet *sheet)
{
	return arrlen(sheet->changes) > 0 &&
	    arrlast(sheet->changes).kind == CHANGE_LOSS;
}

/* Returns the saved text, or the one before an edit that lost entries. */
static const char *
entered_text(const struct kept_sheet *sheet)
{
	return sheet_has_losses(sheet) ? arrlast(sheet->past) : sheet->saved;
}

bool
sheet_copy_entered(struct kept_sheet *sheet)
{
	const char *text = entered_text(sheet);

	if (same_text(text, sheet->copied) && access(sheet->copy, F_OK) == 0)
		return true;
	if (!make_copy(sheet, span_of(text)))
		return false;
	set_text(&sheet->copied, text);
	return true;
}

/* A link that now leads to another sheet must never overwrite that sheet. */
static bool
check_place(struct kept_sheet *sheet)
{
	char place[PATH_MAX];
	struct stat link;

	return lstat(sheet->save.path, &link) != 0 || !S_ISLNK(link.st_mode) ||
	    realpath(sheet->save.path, place) == NULL ||
	    strcmp(place, sheet->home) == 0 ||
	    why_bad(&sheet->why,
		"its link now leads to another file, which lacks what was "
		"entered: put the link back, or quit");
}

static bool
copy_file(struct kept_sheet *sheet)
{
	struct output bytes;
	bool copied =
	    read_bytes(sheet, &bytes) && make_copy(sheet, output_held(&bytes));

	output_close(&bytes);
	return copied;
}

/* Takes back an entry, adjustment or end line that an earlier run wrote. */
static bool
undo_last_line(struct kept_sheet *sheet, struct change *undone)
{
	const struct scorecard *scores = &sheet->scores;
	long last = scores->end_line;

	for (int round = 0; round < scores->round_count; round++)
		for (int seat = 0; seat < scores->seats; seat++) {
			const struct entry *entry =
			    scorecard_entry(scores, round, seat);

			if (entry->kind != ENTRY_NONE && entry->line > last)
				last = entry->line;
			if (entry->adjust_line > last)
				last = entry->adjust_line;
		}
	if (last == 0)
		return why_bad(&sheet->why, "there is nothing to undo");
	*undone = (struct change){
	    quote(span_trim(span_uncomment(line_of(sheet->text, last)))),
	    CHANGE_OWN};
	if (!sheet_change(
		sheet, edit_set_line(sheet->text, last, span_of("")), "", true))
		return false;
	forget_past(sheet);
	return true;
}

static bool
undo_broken_edit(struct kept_sheet *sheet, struct change *undone)
{
	*undone = (struct change){quote(span_of("the edit")), CHANGE_EDIT};
	if (!check_place(sheet) || !copy_file(sheet) ||
	    !store(sheet, entered_text(sheet)))
		return false;
	if (sheet_has_losses(sheet)) {
		pop(sheet);
		set_text(&sheet->saved, sheet->text);
	}
	sheet->broken = false;
	return read_text(sheet, sheet->text);
}

bool
sheet_undo(struct kept_sheet *sheet, struct change *undone)
{
	if (sheet->broken)
		return undo_broken_edit(sheet, undone);
	if (arrlen(sheet->past) == 0)
		return undo_last_line(sheet, undone);
	*undone = arrlast(sheet->changes);
	forget_edit(sheet);
	if (undone->kind != CHANGE_OWN) {
		if (!sheet_put_back(sheet) || !copy_file(sheet))
			return false;
		sheet->edit = lines_compare(arrlast(sheet->past), sheet->text,
		    sheet->past, arrlen(sheet->past));
	}
	if (!try_text(sheet, arrlast(sheet->past), true))
		return false;
	pop(sheet);
	return true;
}

/*
 * Takes over the edited text, unless it fails.  Several edits in a row are held
 * against what was entered, so that one undo gets all of that back.
 */
static bool
take_edit(struct kept_sheet *sheet, char *edited)
{
	forget_edit(sheet);
	sheet->edit = lines_compare(
	    entered_text(sheet), edited, sheet->past, arrlen(sheet->past));
	bool lost = sheet->edit.gone != NULL;
	bool differs = lost || sheet->edit.changed != NULL;

	if ((differs && !(sheet_copy_entered(sheet) && check_place(sheet))) ||
	    !check_kind(sheet, edited) || !read_text(sheet, edited))
		return false;
	if (!same_text(sheet->text, sheet->saved))
		pop(sheet);
	if (sheet_has_losses(sheet))
		pop(sheet);
	push(sheet, edited,
	    (struct change){
		quote(span_of("the edit")), lost ? CHANGE_LOSS : CHANGE_EDIT});
	/* After a mere addition, undo must take an entry and not the addition.
	 */
	if (!differs)
		forget_past(sheet);
	set_text(&sheet->saved, edited);
	return true;
}

enum sheet_news
sheet_refresh(struct kept_sheet *sheet)
{
	bool was_broken = sheet->broken;
	char *before = sheet->seen, *text = NULL;
	enum sheet_news news = NEWS_NONE;

	sheet->line = 0;
	sheet->broken = false;
	sheet->seen = NULL;
	if (is_missing(sheet) || same_text(text = load(sheet), sheet->saved))
		arrfree(text);
	else if (text != NULL && take_edit(sheet, text))
		news = NEWS_EDITED;
	else {
		read_text(sheet, sheet->text);
		sheet->broken = true;
		sheet->seen = text;
		if (!was_broken || !same_text(text, before))
			news = NEWS_BROKEN;
	}
	arrfree(before);
	return news;
}

struct span
sheet_broken_line(const struct kept_sheet *sheet)
{
	return line_of(sheet->seen, sheet->line);
}

bool
sheet_mend(struct kept_sheet *sheet, struct span line)
{
	long number = sheet->line;
	char *draft = edit_set_line(sheet->seen, number, line);
	/* An error further down is another typo, and is asked about next. */
	bool mended = check_place(sheet) &&
	    (read_text(sheet, draft) || sheet->line > number) &&
	    store(sheet, draft);

	arrfree(draft);
	read_text(sheet, sheet->text);
	sheet->line = number;
	return mended;
}

bool
sheet_put_back(struct kept_sheet *sheet)
{
	return !is_missing(sheet) || *sheet->saved == '\0' ||
	    store(sheet, sheet->saved);
}
