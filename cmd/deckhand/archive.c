/* The History page has the people's wins, and a list of the finished games. */
#include <sys/param.h>

#include "deckhand/screens.h"
#include "deckhand/terminal.h"
#include "report/grid.h"
#include "scores/league.h"

enum { TOP = 2, AMONG_PEOPLE = LEVELS, OTHER_BOTS, OPPOSITIONS };
enum { BUTTON_REPORT, BUTTON_REPLAY, BUTTON_MENU };

struct archive {
	struct league leagues[OPPOSITIONS];
	struct scorecard scores;
	struct why failure;

	/* These are arrays from text/array.h. */
	struct finished_game {
		char *path;
		int day, opposition, seats, place;
		bool taken_back;
		char title[TITLE_SIZE];
		struct name winner; /* This is empty if the win is shared. */
	} * games;
	struct span
	    *lines; /* They point into `text`, and end with the games. */

	struct output text;
	int first;  /* This is the line of the latest game. */
	int cursor; /* This many games were begun after the one picked. */
	int scroll;
	struct bar bar;
};

static const struct legend legends[] = {
    {"Up, Down", "pick a game", ORDER_NONE},
    {"Left, Right", "pick a button", ORDER_NONE},
    {"Enter", "open", ORDER_NONE},
    {"Esc", "menu", ORDER_MENU},
    {0},
};

/* A game has a level only if all its bots are known to be of that level. */
static int
opposition_of(const struct lineup *lineup)
{
	int found = AMONG_PEOPLE;

	for (int seat = 0; seat < lineup->seats; seat++) {
		int level = 0;

		if (lineup_is_person(lineup, seat))
			continue;
		while (level < LEVELS &&
		    strcmp(lineup->commands[seat] + 1, levels[level]) != 0)
			level++;
		if (level == LEVELS || lineup_is_program(lineup, seat) ||
		    lineup->guessed ||
		    (found != AMONG_PEOPLE && found != level))
			return OTHER_BOTS;
		found = level;
	}
	return found;
}

static const char *
opposition_name(int opposition)
{
	if (opposition < LEVELS)
		return levels[opposition];
	return opposition == AMONG_PEOPLE ? "people" : "other";
}

static void
add_game(void *context, const char *path, const struct play *play,
    const struct lineup *lineup)
{
	struct archive *archive = context;
	struct scorecard *scores = &archive->scores;
	struct finished_game game = {
	    .path = array_resize(NULL, strlen(path) + 1),
	    .day = date_read(save_date(path), DATES_UNSTATED),
	    .opposition = opposition_of(lineup),
	    .seats = lineup->seats,
	    .taken_back = lineup->taken_back};
	int you = lineup_sole_person(lineup), winners = 0;

	scorecard_start(scores, play->game);
	scores->rules = play->state.rules;
	scores->day = game.day;
	scores->only = play->only;
	scores->finished = scores->totals_only = true;
	for (int seat = 0; seat < lineup->seats; seat++) {
		scorecard_add_player(
		    scores, &lineup->names[seat], &archive->failure);
		scores->players[seat].unlisted =
		    !lineup_is_person(lineup, seat);
		scores->totals[seat] = play->totals[seat];
	}
	league_add(
	    &archive->leagues[game.opposition], scores, &archive->failure);
	for (int seat = 0; seat < lineup->seats; seat++)
		if (league_place(scores, seat) == 1)
			game.winner = winners++ == 0 ? lineup->names[seat] :
						       (struct name){0};
	game.place = you != NOBODY ? league_place(scores, you) : 0;
	memcpy(game.path, path, strlen(path) + 1);
	memcpy(game.title, scores->rules.title, TITLE_SIZE);
	arrput(archive->games, game);
}

static void
add_wins(struct grid *grid, const struct standings_group *group, int opposition)
{
	for (int i = 0; i < arrlen(group->standings); i++) {
		const struct standing *standing = &group->standings[i];

		grid_textf(grid, "%s%s%s%s",
		    group->title[0] != '\0' ? group->title : group->game->title,
		    group->title[0] != '\0' ? "" : " (mixed rules)",
		    group->scoring.by_points ? " " : "",
		    group->scoring.by_points ? league_length(group).text : "");
		grid_text(grid, opposition_name(opposition));
		grid_text(grid, standing->person->name.text);
		grid_int(grid, standing->games);
		grid_int(grid, standing->wins);
		grid_int(grid, standing->streak);
		grid_end_row(grid);
	}
}

static struct finished_game *
game_at(const struct archive *archive, int cursor)
{
	return &archive->games[arrlen(archive->games) - 1 - cursor];
}

static void
write_lines(struct archive *archive)
{
	struct grid grid = {.out = &archive->text};
	struct span line;

	grid_headings(&grid, "Game|Level|Player|Games|Wins|Streak");
	grid_end_row(&grid);
	for (int opposition = 0; opposition < OPPOSITIONS; opposition++) {
		struct league *league = &archive->leagues[opposition];

		league_sort(league);
		for (int i = 0; i < arrlen(league->groups); i++)
			add_wins(&grid, &league->groups[i], opposition);
	}
	grid_finish(&grid);
	output_char(&archive->text, '\n');
	grid_headings(&grid, "Date|Game|Level|Place|Winner");
	grid_end_row(&grid);
	for (int i = 0; i < arrlen(archive->games); i++) {
		const struct finished_game *game = game_at(archive, i);

		grid_textf(&grid, "%s%s",
		    game->day != NO_DAY ? date_text(game->day).text : "-",
		    game->taken_back ? "*" : "");
		grid_text(&grid, game->title);
		grid_text(&grid, opposition_name(game->opposition));
		grid_figure(&grid, game->place > 0 ? "%d of %d" : "-",
		    game->place, game->seats);
		grid_text(
		    &grid, game->winner.size > 0 ? game->winner.text : "-");
		grid_end_row(&grid);
	}
	grid_finish(&grid);
	for (struct span rest = output_held(&archive->text);
	     span_cut(&rest, '\n', &line);)
		arrput(archive->lines, line);
	archive->first = (int)(arrlen(archive->lines) - arrlen(archive->games));
}

static void
draw_archive(struct canvas *canvas, const struct archive *archive, int room)
{
	struct pen pen = canvas_pen(canvas, 1, TOP, canvas->width - 2, room);
	int end = MIN((int)arrlen(archive->lines), archive->scroll + room);
	struct why corner;

	why_set(&corner, NULL, "game %d of %d", archive->cursor + 1,
	    (int)arrlen(archive->games));
	draw_title(canvas, span_of("History"), corner.text);
	for (int line = archive->scroll; line < end; line++) {
		int game = line - archive->first;

		pen.spot =
		    (struct spot){game >= 0 ? SPOT_ROW : SPOT_NONE, game};
		pen.ink = game == archive->cursor ? INK_REVERSE | INK_BOLD :
		    line == 0 || game == -1       ? INK_BOLD :
						    INK_PLAIN;
		pen_text(&pen, game == archive->cursor ? "> " : "  ");
		pen_span(&pen, archive->lines[line]);
		pen_newline(&pen);
	}
}

/* Up from the latest game, and Down to it, scroll through the wins above it. */
static void
move_cursor(struct archive *archive, struct key key, int room)
{
	int last = (int)arrlen(archive->games) - 1;
	struct page moved = {0};

	if (key.press == PRESS_CLICK && key.spot.kind == SPOT_ROW)
		moved.scroll = key.spot.index - archive->cursor;
	else if (key.press == PRESS_HOME || key.press == PRESS_END)
		moved.scroll = key.press == PRESS_END ?
		    last :
		    -(int)arrlen(archive->lines);
	else if (!page_scroll(&moved, key))
		return;
	int line = archive->first + archive->cursor;

	if (line >= archive->scroll + room && key.press != PRESS_END)
		line = archive->scroll + (moved.scroll > 0 ? room - 1 : 0);
	line = MAX(MIN(line + moved.scroll, archive->first + last), 0);
	if (moved.scroll < 0 && line < archive->first)
		line = MAX(MIN(line, archive->scroll + moved.scroll), 0);
	archive->cursor = MAX(line - archive->first, 0);
	archive->scroll = MAX(MIN(archive->scroll, line), line - room + 1);
}

static void
replay_game(struct archive *archive, int pace)
{
	static const struct setup nothing_given;
	struct history history = {.setup = &nothing_given};
	struct output text;
	struct save save;
	struct why why;

	output_open(&text, OUTPUT_MEMORY);
	bool opened = save_open(
	    &save, game_at(archive, archive->cursor)->path, &text, &why);

	save_close(&save);
	history.text = output_held(&text);
	if (!opened || !history_load(&history, 0, &why) ||
	    !watch_run(&history, pace, &why))
		bar_complain(&archive->bar, why.text);
	history_close(&history);
	output_close(&text);
}

static enum menu_choice
browse(struct archive *archive, int pace)
{
	struct bar *bar = &archive->bar;

	for (int room = LINES_MIN - BAR_LINES - TOP;;) {
		struct canvas *canvas = terminal_canvas();

		if (canvas != NULL) {
			room = canvas->height - BAR_LINES - TOP;
			draw_archive(canvas, archive, room);
			terminal_show(bar);
		}
		struct key key = terminal_key(FOREVER);

		if (key.press == PRESS_LEAVE)
			return MENU_QUIT;
		if (key.press == PRESS_ESCAPE || key.character == 'q' ||
		    key.spot.kind == SPOT_COMMAND)
			return MENU_NONE;
		move_cursor(archive, key, room);
		if (!key_press_button(key, bar))
			continue;
		if (bar->cursor != BUTTON_REPLAY)
			return bar->cursor == BUTTON_REPORT ? MENU_REPORT :
							      MENU_NONE;
		replay_game(archive, pace);
	}
}

enum menu_choice
archive_run(char path[PATH_MAX], int pace, struct why *why)
{
	struct archive archive = {.bar.legends = legends};
	enum menu_choice choice = MENU_NONE;
	bool marked = false;

	for (int i = 0; i < OPPOSITIONS; i++)
		archive.leagues[i].has_history = true;
	output_open(&archive.text, OUTPUT_MEMORY);
	saved_games_visit(add_game, &archive, &archive.failure);
	write_lines(&archive);
	for (int i = 0; i < arrlen(archive.games); i++) {
		marked |= game_at(&archive, i)->taken_back;
		if (strcmp(game_at(&archive, i)->path, path) == 0) {
			archive.cursor = i;
			archive.scroll = MAX(archive.first + i + 1 -
				(LINES_MIN - BAR_LINES - TOP),
			    0);
		}
	}
	bar_say(&archive.bar, "%s", marked ? "* A move was taken back." : "");
	if (archive.failure.text[0] != '\0')
		bar_complain(&archive.bar, archive.failure.text);
	bar_add(&archive.bar, "report");
	bar_add(&archive.bar, "replay");
	bar_add(&archive.bar, "menu");
	*why = archive.failure;
	if (archive.games != NULL)
		choice = browse(&archive, pace);
	else if (why->text[0] == '\0')
		why_set(why, NULL, "no game is finished yet");
	if (choice == MENU_REPORT)
		strlcpy(
		    path, game_at(&archive, archive.cursor)->path, PATH_MAX);
	for (int i = 0; i < arrlen(archive.games); i++)
		free(archive.games[i].path);
	for (int i = 0; i < OPPOSITIONS; i++)
		league_free(&archive.leagues[i]);
	arrfree(archive.games);
	arrfree(archive.lines);
	scorecard_free(&archive.scores);
	output_close(&archive.text);
	return choice;
}
