#include "score/keep/keep.h"

#include <signal.h>
#include <stdio.h>
#include <unistd.h>

#include "score/keep/keeper.h"
#include "score/write/words.h"

static const int stopping[] = {SIGINT, SIGTERM, SIGHUP};
static volatile sig_atomic_t stopped_by;

static void
note_signal(int number)
{
	stopped_by = number;
}

/* Ctrl-C must wait until the keeper has looked at the file once more. */
static void
defer_signals(void)
{
	for (int i = 0; i < LENGTH(stopping); i++)
		if (signal(stopping[i], note_signal) == SIG_IGN)
			signal(stopping[i], SIG_IGN);
}

static void
write_announcement(struct output *out, const struct scorecard *scores)
{
	struct next_deal deal;

	if (!scorecard_next_deal(scores, &deal))
		return;
	output_char(out, '\n');
	words_round(out, scores, deal.number);
	output_text(out, ": ");
	words_deal(out, scores, &deal);
}

/* Announces the next round, unless it was the last one announced. */
static void
announce(struct keeper *keeper)
{
	const struct scorecard *scores = &keeper->sheet.scores;
	int number = scores->first_number + scores->counted;

	if (scores->seats < 2 || keeper->round_still_open ||
	    keeper->sheet.broken || number == keeper->announced)
		return;
	keeper->announced = number;
	say_words(keeper, write_announcement);
	if (keeper_is_over(keeper) && keeper->prompt.typed)
		say(keeper,
		    "\nPress Enter to finish. Or type again for another game, "
		    "or undo or fix.\n");
}

struct question_text {
	char text[NAME_SIZE_MAX + sizeof("> ")];
};

static struct question_text
question_of(const struct keeper *keeper)
{
	const struct scorecard *scores = &keeper->sheet.scores;
	struct question_text question;
	int round, seat;

	if (scores->seats < 2)
		return (struct question_text){"Who is playing? "};
	if (!keeper_next_seat(keeper, &round, &seat))
		return (struct question_text){"> "};
	if (!scorecard_uses_points(scores))
		return (struct question_text){"Who went out? "};
	snprintf(question.text, sizeof(question.text), "%s> ",
	    scores->players[seat].name.text);
	return question;
}

/* This is what an entry without a name would be taken for. */
struct turn {
	int game, round;
	struct question_text question;
};

static struct turn
turn_of(const struct keeper *keeper)
{
	return (struct turn){keeper->sheet.games, keeper->sheet.scores.counted,
	    question_of(keeper)};
}

/* Refuses an entry that an edit would give to the wrong player or round. */
static bool
check_turn(struct keeper *keeper, const struct turn *asked)
{
	struct turn now = turn_of(keeper);

	if (sheet_has_losses(&keeper->sheet) && !keeper->prompt.typed) {
		notify(keeper, "this line is not saved: undo must come first");
		return false;
	}
	return (now.game == asked->game && now.round == asked->round &&
		   strcmp(now.question.text, asked->question.text) == 0) ||
	    refuse(keeper, "NOT SAVED: the edit changed whose turn it is");
}

static void
take_answer(struct keeper *keeper, struct span answer)
{
	struct turn asked = turn_of(keeper);
	bool was_broken = keeper->sheet.broken;

	if (!outside_check(keeper, answer) || commands_run(keeper, answer))
		return;
	if (span_empty(span_trim(span_uncomment(answer))))
		keeper->done = keeper_is_over(keeper) && keeper->prompt.typed &&
		    !was_broken;
	else if (!check_turn(keeper, &asked))
		return;
	else if (keeper->sheet.scores.seats >= 2)
		entries_add(keeper, answer);
	else
		games_set_players(keeper, span_uncomment(answer));
}

static bool
next_answer(struct keeper *keeper)
{
	struct question_text question = question_of(keeper);
	bool waiting = keeper->reply_is_answer;

	if (keeper->sheet.broken && keeper->sheet.line != 0)
		snprintf(question.text, sizeof(question.text), "Line %ld> ",
		    keeper->sheet.line);
	else if (keeper->sheet.broken)
		question = (struct question_text){"> "};
	announce(keeper);
	keeper->reply_is_answer = false;
	return waiting || ask(keeper, question.text);
}

static void
greet(struct keeper *keeper)
{
	const struct scorecard *scores = &keeper->sheet.scores;

	if (keeper->prompt.typed)
		say(keeper,
		    "Each answer is saved in %s at once. Type help at any "
		    "time.\n",
		    quote(span_of(keeper->path)).text);
	notify_each(keeper, "warning: ", keeper->sheet.warnings);
	if (scores->finished) {
		say_words(keeper, words_title);
		say(keeper,
		    keeper->prompt.typed ? " is over.\n" : " is over. ");
		say_words(keeper, words_leader);
		games_start_next(keeper, span_of(""));
	} else if (scores->seats >= 2) {
		say_words(keeper, words_title);
		say(keeper, "\n");
		if (scores->counted > 0 || scorecard_round_begun(scores))
			say_scores(keeper);
	} else if (keeper->prompt.typed)
		say(keeper,
		    "\nType the names with commas, in the order of play. The "
		    "last one deals first.\n");
}

/* Returns false if the file is not left with all that was entered. */
static bool
ask_until_done(struct keeper *keeper)
{
	if (keeper->prompt.typed)
		defer_signals();
	greet(keeper);
	while (!keeper->done && !keeper->stopped && stopped_by == 0 &&
	    keeper->cli->out.error == 0 && next_answer(keeper)) {
		/* The answer must outlast any side question. */
		char *answer = string_of(keeper->reply);

		take_answer(keeper, span_of(answer));
		arrfree(answer);
	}
	if (keeper->stopped)
		cli_warn(keeper->cli,
		    "%s: line %ld of the answers is not saved, nor any after "
		    "it",
		    quote(span_of(keeper->path)).text, keeper->prompt.in.line);
	if (!outside_check_last(keeper))
		return false;
	if (keeper->prompt.typed && keeper->sheet.games > 0)
		say(keeper, "Saved. The same command %s.\n",
		    keeper->sheet.scores.finished ? "starts the next game" :
						    "carries on from here");
	return true;
}

int
keep_run(struct cli *cli, const char *path, enum date_order dates)
{
	struct keeper keeper = {.cli = cli,
	    .path = path,
	    .dates = dates,
	    .display = display_of(cli->out.fd)};
	struct kept_sheet *sheet = &keeper.sheet;
	const struct input *answers = &keeper.prompt.in;

	/* A limit on the size of files is then an error, like a full disk. */
	signal(SIGXFSZ, SIG_IGN);
	prompt_open(&keeper.prompt, "stdin", STDIN_FILENO, &cli->out);
	bool failed = !sheet_open(sheet, path) ||
	    !games_check_options(&keeper) || !ask_until_done(&keeper);

	sheet_close(sheet);
	prompt_close(&keeper.prompt);
	if (stopped_by != 0 && !failed) {
		output_flush(&cli->out);
		signal(stopped_by, SIG_DFL);
		raise(stopped_by);
	}
	if (failed && sheet->home[0] == '\0')
		cli_warn(cli, "%s", sheet->why.text);
	else if (failed && sheet->line != 0)
		cli_warn_at(cli, &(struct input){.name = path}, sheet->line,
		    "%s", sheet->why.text);
	else if (failed)
		cli_warn(
		    cli, "%s: %s", quote(span_of(path)).text, sheet->why.text);
	else if (answers->failed)
		cli_warn_at(
		    cli, answers, answers->line, "%s", answers->why.text);
	return failed || keeper.stopped || answers->failed ? STATUS_TROUBLE :
							     STATUS_YES;
}
