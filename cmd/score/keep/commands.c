/* This is the table of commands, with those that need no file of their own. */
#include "melds/verdict.h"
#include "score/entry.h"
#include "score/keep/keeper.h"
#include "score/read/read.h"
#include "score/write/crib.h"
#include "score/write/words.h"

static const char entry_help[] =
    "For each player, type one of these:\n"
    "  K K 7           the cards left; or kk7, or 2 kings and 7\n"
    "  35              the points; for ten or fewer, write =5\n"
    "  out             the player went out\n"
    "  skip            sat out, and takes the round's worst score\n"
    "  left            has left the game\n"
    "  Bob: K 7        for someone other than the player asked\n"
    "Or type the whole round on one line:\n"
    "  out 45 30       in seat order; with cards, write out, K K 7, 30\n"
    "  Ann out, Bob 45 in any order; a part of a name will do\n";

static void
undo(struct keeper *keeper, struct span unused)
{
	struct kept_sheet *sheet = &keeper->sheet;
	bool was_broken = sheet->broken;
	struct change undone;

	(void)unused;
	keeper->round_still_open = false;
	if (!sheet_undo(sheet, &undone)) {
		refuse(keeper, "%s", sheet->why.text);
		return;
	}
	if (undone.kind == CHANGE_OWN) {
		say(keeper, "  Took back %s\n", undone.what.text);
		return;
	}
	if (!was_broken) {
		say_each(keeper, "Brought back ", sheet->edit.gone);
		say_each(keeper, "Brought back ", sheet->edit.changed);
	}
	say(keeper,
	    "  The sheet is as it was before the edit. The editor's version is "
	    "kept in %s\n",
	    quote(span_of(sheet->copy)).text);
	if (sheet->scores.counted > 0)
		say_scores(keeper);
}

static void
fix(struct keeper *keeper, struct span words)
{
	if (!adjust_fix(keeper, words))
		entries_fix(keeper, words);
}

static void
show_scores(struct keeper *keeper, struct span unused)
{
	(void)unused;
	say_scores(keeper);
	keeper->announced = 0;
}

struct standings_reader {
	struct keeper *keeper;
	struct league league;
};

static bool
add_to_history(void *context, const struct scorecard *scores, struct why *why)
{
	struct standings_reader *reader = context;

	/* The game that is only about to start has not been left unfinished. */
	return (scores->counted == 0 && !scorecard_round_begun(scores)) ||
	    league_add(&reader->league, scores, why);
}

/* The choices are the orders of a date.  The answer holds until the end. */
static int
ask_order(void *context, long line, const char *text,
    const struct choice *choices, int count)
{
	struct keeper *keeper = ((struct standings_reader *)context)->keeper;
	int number;

	if (!keeper->prompt.typed)
		return -1;
	say(keeper, "On line %ld, %s:\n", line, text);
	for (int i = 0; i < count; i++)
		say(keeper, "  %d. %s\n", i + 1, choices[i].result.text);
	if (!ask(keeper, "Which is it? ") ||
	    !span_int(keeper->reply, 1, count, &number))
		return -1;
	keeper->dates = (enum date_order)(DATES_UNSTATED + number);
	return number - 1;
}

/* The sheet is read again, since no other command has need of its dates. */
static void
show_standings(struct keeper *keeper, struct span unused)
{
	struct standings_reader reader = {keeper, {.has_history = true}};
	struct score_listener listener = {
	    .context = &reader, .game = add_to_history, .ask = ask_order};
	struct input in;
	struct source source = {.in = &in,
	    .setup = &(struct setup){0},
	    .listener = &listener,
	    .dates = {DATES_NEEDED, keeper->dates}};

	(void)unused;
	input_open_bytes(&in, NULL, span_of(keeper->sheet.text));
	if (read_typed_sheet(&source)) {
		league_sort(&reader.league);
		say(keeper, "\n");
		terminal_write_stats(
		    &keeper->cli->out, &keeper->display, &reader.league);
		keeper->announced = 0;
	} else
		refuse(keeper, "%s", source.why.text);
	input_close(&in);
	league_free(&reader.league);
}

static void
quit(struct keeper *keeper, struct span unused)
{
	(void)unused;
	keeper->done = true;
}

/* Before the first game, the options give the rules, and `next` holds them. */
static const struct scorecard *
game_in_force(struct keeper *keeper, struct scorecard *next)
{
	if (keeper->sheet.games > 0)
		return &keeper->sheet.scores;
	/* The options were checked at the start. */
	games_prepare(keeper, next, &keeper->sheet.why);
	return next;
}

static void
show_rules(struct keeper *keeper, struct span unused)
{
	struct scorecard next = {0};

	(void)unused;
	say(keeper, "\n");
	crib_write(
	    &keeper->cli->out, &keeper->display, game_in_force(keeper, &next));
	keeper->announced = 0;
}

/* Takes "round 3" off the words.  Otherwise it is the round being played. */
static bool
take_round(const struct scorecard *scores, struct span *words, int *number,
    struct why *why)
{
	struct span rest = *words;

	*number = scores->first_number + scores->counted - scores->finished;
	if (!span_is(span_word(&rest), "round"))
		return true;
	struct span digits = span_word(&rest);

	digits.end -= !span_empty(digits) && digits.end[-1] == ':';
	*words = span_trim(rest);
	return span_int(digits, 0, POINTS_MAX, number) ?
	    game_check_round(scores->game, &scores->rules, *number, why) :
	    why_bad(why, "give the round's number, as in check round 2 K K K");
}

/*
 * Cards without a slash are one meld if they can be.  If they cannot, and there
 * are enough of them for the contract, they are taken as a lay-down.
 */
static enum meld_verdict
judge(struct output *out, const struct meld_question *round, struct span cards,
    struct why *why)
{
	struct meld_question alone = *round;
	struct card_list list;
	struct why unused;

	alone.contract = NULL;
	if (memchr(cards.at, '/', span_size(cards)) == NULL) {
		enum meld_verdict verdict =
		    meld_verdict_write(out, &alone, cards, why);

		if (verdict != MELD_NO ||
		    !cards_read(cards, CARDS_BARE, &list, &unused) ||
		    list.count < contract_size(round->contract))
			return verdict;
		output_clear(out);
	}
	output_printf(out, "Round %d takes %s.\n", round->contract->round,
	    contract_words(round->contract).text);
	return meld_verdict_write(out, round, cards, why);
}

static bool
write_ruling(struct output *out, const struct scorecard *scores,
    struct span words, struct why *why)
{
	const struct game *game = scores->game;
	int seats = scores->seats < 2 ? 2 : scores->seats, number;
	struct meld_question question = {
	    .pack = game_pack(game, &scores->rules, seats)};

	if (game->melding == NULL)
		return why_bad(why,
		    "%s has no melds: type rules to see its rules",
		    words_game(scores));
	if (!take_round(scores, &words, &number, why))
		return false;
	if (span_empty(words))
		return why_bad(why,
		    "check takes a meld, as in check 5H 6H 2 8H, or a "
		    "lay-down, as in check K K K / 7 7 2");
	game->melding(&scores->rules, number, &question);
	return judge(out, &question, words, why) != MELD_BAD;
}

static void
check(struct keeper *keeper, struct span words)
{
	struct scorecard next = {0};
	struct output ruling;
	struct why why;

	output_open(&ruling, OUTPUT_MEMORY);
	if (write_ruling(&ruling, game_in_force(keeper, &next), words, &why)) {
		output_char(&ruling, '\0');
		say_each(keeper, "", ruling.start);
	} else
		refuse(keeper, "%s", why.text);
	output_close(&ruling);
}

static void help(struct keeper *keeper, struct span unused);

/* A new command needs one row here.  The help lists them in this order. */
static const struct keeper_command {
	const char *names; /* Each name ends with a |. */
	void (*run)(struct keeper *keeper, struct span words);
	const char *example, *summary; /* The help omits a row without them. */
	bool takes_words;              /* More words may follow the name. */
	bool before_players; /* It works before the players are named, too. */
} commands[] = {
    {.names = "undo|",
	.run = undo,
	.example = "undo",
	.summary = "take back the last answer",
	.before_players = true},
    {.names = "fix|",
	.run = fix,
	.example = "fix 3 Bob K 7",
	.summary = "change an entry; fix 3 Bob out changes who went out",
	.takes_words = true},
    {.names = "adjust|",
	.run = adjust_add,
	.example = "adjust Bob -50",
	.summary = "add a bonus or forfeit; fix adjust Bob -20 changes it",
	.takes_words = true},
    {.names = "table|",
	.run = show_scores,
	.example = "table",
	.summary = "show the scores, and what the round needs"},
    {.names = "standings|",
	.run = show_standings,
	.example = "standings",
	.summary = "show each player's record over all the sheet's games",
	.before_players = true},
    {.names = "rules|crib|",
	.run = show_rules,
	.example = "rules",
	.summary = "show the rounds, the points and the rules in brief",
	.before_players = true},
    {.names = "check|",
	.run = check,
	.example = "check K K 2",
	.summary = "rule on a meld, or on a lay-down: check K K 2 / 7 7 7",
	.takes_words = true,
	.before_players = true},
    {.names = "join|rejoin|",
	.run = players_join,
	.example = "join Dee",
	.summary = "seat a late arrival; join Dee 40 starts on 40 points",
	.takes_words = true},
    {.names = "rename|",
	.run = players_rename,
	.example = "rename Bob Rob",
	.summary = "change a name",
	.takes_words = true},
    {.names = "players|players:|",
	.run = games_set_players,
	.example = "players Al, Bo",
	.summary = "change the players, before the first entry",
	.takes_words = true,
	.before_players = true},
    {.names = "title|title:|",
	.run = games_set_title,
	.example = "title Easter",
	.summary = "give this game a title",
	.takes_words = true,
	.before_players = true},
    {.names = "end|",
	.run = games_end,
	.example = "end",
	.summary = "finish the game now, so that it counts"},
    {.names = "again|",
	.run = games_start_next,
	.example = "again",
	.summary = "start another game, once this is over"},
    {.names = "quit|exit|",
	.run = quit,
	.example = "quit",
	.summary = "stop for now; everything is saved as you go",
	.before_players = true},
    {.names = "help|?|", .run = help, .before_players = true},
};

static void
help(struct keeper *keeper, struct span unused)
{
	const struct scorecard *scores = &keeper->sheet.scores;
	struct output list;

	(void)unused;
	if (scores->seats < 2)
		say(keeper,
		    "First type the names, as in: Ann, Bob, Grandma Jo\n");
	else if (!scorecard_uses_points(scores))
		say(keeper,
		    "After each round, type the name of whoever went out.\n");
	else
		say(keeper, "%s", entry_help);
	output_open(&list, OUTPUT_MEMORY);
	output_text(&list, "At any time:\n");
	for (int i = 0; i < LENGTH(commands); i++)
		if (commands[i].example != NULL)
			output_printf(&list, "  %-15s %s\n",
			    commands[i].example, commands[i].summary);
	display_wrap(
	    &keeper->cli->out, &keeper->display, output_held(&list), 0);
	output_close(&list);
}

bool
commands_run(struct keeper *keeper, struct span answer)
{
	struct span words = span_trim(span_uncomment(answer));
	struct span name = span_word(&words);
	bool seated = keeper->sheet.scores.seats >= 2;

	for (int i = 0; i < LENGTH(commands); i++)
		if (span_among(name, commands[i].names) &&
		    (commands[i].takes_words || span_empty(words)) &&
		    (commands[i].before_players || seated)) {
			commands[i].run(keeper, span_trim(words));
			return true;
		}
	return false;
}
