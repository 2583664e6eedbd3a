#include "table/saved.h"

#include <dirent.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <time.h>

#include "record/save.h"
#include "text/array.h"

/* Whole seconds would not tell which of two games was saved last. */
#ifdef __APPLE__
#define st_mtim st_mtimespec
#endif

struct file {
	struct timespec changed;
	char name[NAME_MAX + 1];
};

static bool
replay_whole(struct replay *replay, struct why *why)
{
	bool dealt = false;

	for (enum event event; (event = replay_next(replay)) != EVENT_GAME;) {
		if (event == EVENT_BAD || event == EVENT_REFUSED)
			return why_bad(why, "line %ld: %s", replay->line,
			    replay->why.text);
		if (event == EVENT_END)
			break;
		dealt |= event == EVENT_POSITION;
		if (dealt && !state_is_open(&replay->play.state))
			return why_bad(why, "some cards are in no known place");
		if (dealt && replay->play.game->rounds_differ &&
		    replay->play.state.round == 0)
			return why_bad(
			    why, "it does not say which round it is");
	}
	return dealt || why_bad(why, "it has no deal");
}

bool
saved_game_read(struct span record, struct play *play, struct lineup *lineup,
    struct why *why)
{
	static const struct setup nothing_given;
	struct replay replay;
	struct input in;

	input_open_bytes(&in, NULL, record);
	replay_open(&replay, &in, &nothing_given, 0);
	bool read = replay_whole(&replay, why);

	if (read) {
		*play = replay.play;
		lineup->seats = play->state.seats;
		memcpy(lineup->names, replay.names, sizeof(lineup->names));
		lineup_read(lineup, record);
		read = replay_next(&replay) == EVENT_END ||
		    why_bad(why, "it has more than one game");
	}
	input_close(&in);
	return read;
}

static void
summarize(struct saved_game *game, const struct play *play, time_t changed)
{
	const struct state *state = &play->state;
	struct label round = {""}, date;

	if (game_numbers_rounds(play->game, &state->rules))
		snprintf(
		    round.text, sizeof(round.text), ", round %d", state->round);
	strftime(
	    date.text, sizeof(date.text), "%d %b %H:%M", localtime(&changed));
	snprintf(game->summary, sizeof(game->summary), "%s%s, %d players, %s",
	    state->rules.title, round.text, state->seats, date.text);
}

/* This is one file of the folder, and what reading it gave. */
struct loaded_game {
	struct save save;
	struct play play;
	struct lineup lineup;
	struct why why;
};

static bool
load(struct loaded_game *game, const char *folder, const struct file *file)
{
	char path[PATH_MAX + NAME_MAX + 1];
	struct output text;

	snprintf(path, sizeof(path), "%s/%s", folder, file->name);
	output_open(&text, OUTPUT_MEMORY);
	bool read = save_open(&game->save, path, &text, &game->why) ?
	    saved_game_read(
		output_held(&text), &game->play, &game->lineup, &game->why) :
	    why_bad(&game->why, "%s", save_cause(&game->save));

	save_close(&game->save);
	output_close(&text);
	return read;
}

/* Lists the file if its game is unfinished, or notes why it cannot be read. */
static void
add_file(struct saved_games *saved, const char *folder, const struct file *file)
{
	struct saved_game *game = &saved->list[saved->count];
	struct loaded_game loaded;

	if (load(&loaded, folder, file)) {
		strlcpy(game->path, loaded.save.path, PATH_MAX);
		summarize(game, &loaded.play, file->changed.tv_sec);
		saved->count += !loaded.play.finished;
	} else if (save_is_busy(&loaded.save))
		saved->busy = true;
	else if (saved->count == 0 && saved->damage.text[0] == '\0')
		why_set(&saved->damage, NULL, "%s cannot be continued: %s",
		    quote(span_of(file->name)).text, loaded.why.text);
}

/* A name starts with the time at which its game began. */
static int
by_name(const void *one, const void *other)
{
	return strcmp(((const struct file *)one)->name,
	    ((const struct file *)other)->name);
}

static int
latest_first(const void *one, const void *other)
{
	const struct timespec *a = &((const struct file *)one)->changed;
	const struct timespec *b = &((const struct file *)other)->changed;

	return a->tv_sec != b->tv_sec ?
	    (a->tv_sec < b->tv_sec) - (a->tv_sec > b->tv_sec) :
	    (a->tv_nsec < b->tv_nsec) - (a->tv_nsec > b->tv_nsec);
}

/* Gives the folder's path, and its files in an array from text/array.h. */
static struct file *
list_files(char path[PATH_MAX], int (*order)(const void *, const void *),
    struct why *damage)
{
	struct file *files = NULL, file;
	struct stat status;

	if (!save_folder(path, damage))
		return NULL;
	DIR *folder = opendir(path);

	if (folder == NULL) {
		if (errno != ENOENT)
			why_set(damage, NULL, "%s: %s",
			    quote(span_of(path)).text, strerror(errno));
		return NULL;
	}
	for (const struct dirent *entry; (entry = readdir(folder)) != NULL;) {
		if (entry->d_name[0] == '.' ||
		    fstatat(dirfd(folder), entry->d_name, &status, 0) != 0 ||
		    !S_ISREG(status.st_mode))
			continue;
		file.changed = status.st_mtim;
		strlcpy(file.name, entry->d_name, sizeof(file.name));
		arrput(files, file);
	}
	closedir(folder);
	if (files != NULL)
		qsort(files, arrlenu(files), sizeof(*files), order);
	return files;
}

void
saved_games_find(struct saved_games *saved)
{
	char path[PATH_MAX];

	saved->count = 0;
	saved->busy = false;
	saved->damage.text[0] = '\0';
	struct file *files = list_files(path, latest_first, &saved->damage);

	for (int i = 0; i < arrlen(files) && saved->count < SAVED_GAMES_MAX;
	     i++)
		add_file(saved, path, &files[i]);
	arrfree(files);
}

void
saved_games_visit(saved_visitor *visit, void *context, struct why *damage)
{
	char path[PATH_MAX];
	struct file *files = list_files(path, by_name, damage);
	struct loaded_game game;
	int unread = 0;

	for (int i = 0; i < arrlen(files); i++)
		if (!load(&game, path, &files[i])) {
			why_set(damage, NULL, "%s", "");
			if (++unread > 1)
				why_append(damage,
				    "%d files are left out, and ", unread);
			why_append(damage, "%s is %s: %s",
			    quote(span_of(files[i].name)).text,
			    unread > 1 ? "one" : "left out", game.why.text);
		} else if (game.play.finished)
			visit(
			    context, game.save.path, &game.play, &game.lineup);
	arrfree(files);
}

void
saved_games_explain(const struct saved_games *saved, struct why *why)
{
	if (saved->damage.text[0] != '\0')
		*why = saved->damage;
	else
		why_set(why, NULL, "there is no game to continue: %s",
		    saved->busy ? "the saved game is open in another window" :
				  "no saved game is unfinished");
}
