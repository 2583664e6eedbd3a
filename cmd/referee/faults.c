#include "referee/faults.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "process/shell.h"
#include "record/write.h"
#include "text/utf8.h"

static void
write_fault_details(struct output *out, const struct seat_fault *fault)
{
	const struct why *why = &fault->why;

	output_printf(out, "  asked:  %s\n  got:    %s\n", fault->asked.text,
	    *fault->got.text ? fault->got.text : "(nothing)");
	output_printf(out, "  why:    %s%s%s\n  wanted: %s\n",
	    why->code ? why->code : "", why->code ? ": " : "", why->text,
	    fault->wanted.text);
}

/*
 * Writes a line of a bot's standard error, with its tabs as spaces.  Each
 * character is quoted alone, because quote() would cut a long line short.
 */
static void
write_error_line(struct output *out, struct span line)
{
	while (!span_empty(line)) {
		struct span character = line;

		if (utf8_next(&line) == '\t') {
			output_text(out, "    ");
			continue;
		}
		character.end = line.at;
		output_text(out, quote(character).text);
	}
	output_char(out, '\n');
}

/* Blank lines are left out, and so is a line that repeats the one before. */
static void
write_errors(struct output *out, const struct seat_fault *fault)
{
	struct span rest = tail_lines(&fault->errors), line, last = span_of("");

	while (!span_empty(rest)) {
		span_cut(&rest, '\n', &line);
		if (span_empty(span_trim(line)))
			continue;
		line.end = span_trim(line).end;
		if (span_size(line) == span_size(last) &&
		    memcmp(line.at, last.at, span_size(line)) == 0)
			continue;
		output_text(
		    out, span_empty(last) ? "  stderr: " : "          ");
		write_error_line(out, line);
		last = line;
	}
}

static void
write_log_path(struct output *out, const struct seat_fault *fault)
{
	struct output path;

	if (fault->log == NULL)
		return;
	output_open(&path, OUTPUT_MEMORY);
	output_printf(&path, "%s.err", fault->log);
	output_text(out, "  log:   ");
	shell_write_word(out, output_held(&path));
	output_char(out, '\n');
	output_close(&path);
}

static void
write_rules(struct output *out, const struct play *play)
{
	struct output text;
	struct span line;

	output_open(&text, OUTPUT_MEMORY);
	rules_write(&text, &play->state.rules, play->game, play->state.seats);
	for (struct span rest = output_held(&text);
	     span_cut(&rest, '\n', &line);) {
		output_text(out, " --rule");
		span_word(&line);
		shell_write_word(out, span_trim(line));
	}
	output_close(&text);
}

static void
write_limit(struct output *out, const char *option, int64_t limit, int usual)
{
	if (limit != usual)
		output_printf(out, " %s %.12g", option, (double)limit / 1000);
}

/*
 * Returns the roster's index of the nth operand, in a plain match that seats
 * the players as in this game.
 */
static int
operand_index(const struct played_game *game, int n)
{
	int seats = game->config->seats, order[SEATS_MAX], seat = 0;

	seating_order(
	    SEATING_MIXED, seats, false, game->table->info.play->number, order);
	while (order[seat] != n)
		seat++;
	return game->players[seat];
}

static const struct roster_player *
operand(const struct played_game *game, int n)
{
	return &game->config->roster.players[operand_index(game, n)];
}

/* Repeated commands would get other names if they changed places. */
static bool
needs_names(const struct played_game *game)
{
	for (int i = 0; i < game->config->seats; i++)
		if (operand_index(game, i) != i)
			return true;
	return game->config->roster.named;
}

/* --names cannot express a name with a comma, so it is then left out. */
static void
write_names(struct output *out, const struct played_game *game)
{
	struct output list;
	bool commas = false;

	output_open(&list, OUTPUT_MEMORY);
	for (int i = 0; i < game->config->seats; i++) {
		const char *name = operand(game, i)->name.text;

		commas |= strchr(name, ',') != NULL;
		output_printf(&list, "%s%s", i > 0 ? "," : "", name);
	}
	if (!commas) {
		output_text(out, " --names");
		shell_write_word(out, output_held(&list));
	}
	output_close(&list);
}

static void
write_players(struct output *out, const struct played_game *game)
{
	const struct match_config *config = game->config;

	write_limit(
	    out, "--timeout", config->piped.timeout, TIMEOUT_DEFAULT_MS);
	write_limit(
	    out, "--startup", config->piped.startup, STARTUP_DEFAULT_MS);
	if (needs_names(game))
		write_names(out, game);
	for (int i = 0; i < config->seats; i++)
		shell_write_word(out, span_of(operand(game, i)->command));
	output_char(out, '\n');
}

/*
 * Returns true if the seed alone reproduces the game.  That includes a game
 * read from the unedited output of deal(1).
 */
static bool
is_from_seed(const struct played_game *game)
{
	struct play fresh = *game->table->info.play;
	struct span record = game->record;
	struct output text;

	if (game->config->deals == NULL)
		return true;
	play_deal(&fresh, fresh.only ? fresh.state.round : 1);
	output_open(&text, OUTPUT_MEMORY);
	record_write_header(&text, &fresh, NULL, EVERYTHING);
	record_write_round(&text, &fresh);
	record_write_position(&text, &fresh, EVERYTHING);
	bool same = span_size(output_held(&text)) == span_size(record) &&
	    memcmp(text.start, record.at, span_size(record)) == 0;

	output_close(&text);
	return same;
}

/* Writes the options that pick the game out of the file of deals. */
static void
write_deal(struct output *out, const struct played_game *game)
{
	const struct match_config *config = game->config;
	const struct play *play = game->table->info.play;
	uint64_t deal = game->slot->deal;

	if (play->seeded && play->seed == config->seed)
		output_printf(out, " -s %" PRIu64, play->seed);
	if (config->from_given)
		output_printf(out, " --from %" PRIu64, config->from);
	output_text(out, " -d");
	shell_write_word(out, span_of(config->deals_path));
	output_printf(out, " --skip %" PRIu64 " -n %" PRIu64, deal, deal + 1);
}

static void
write_replay(struct output *out, const struct played_game *game)
{
	const struct play *play = game->table->info.play;

	output_text(out, "  replay:");
	shell_write_word(out, span_of(game->config->program_name));
	output_printf(out, " -g %s", play->game->name);
	write_rules(out, play);
	if (play->only)
		output_printf(out, " -r %d", play->state.round);
	if (is_from_seed(game))
		output_printf(out, " -s %" PRIu64 " --from %" PRIu64,
		    play->seed, play->number);
	else
		write_deal(out, game);
	write_players(out, game);
}

/*
 * Returns the letters that start the last line of the bot's standard error.  In
 * many languages they name the exception.
 */
static struct span
last_error_word(const struct seat_fault *fault)
{
	struct span text = span_trim(tail_text(&fault->errors));
	struct span word = {text.end, text.end};

	while (word.at > text.at && word.at[-1] != '\n')
		word.at--;
	for (word.end = word.at;
	     word.end < text.end && ascii_letter(*word.end);)
		word.end++;
	return word;
}

/* A cause leaves out whatever changes from game to game, such as the cards. */
static struct fault_cause
cause_of(const struct seat_fault *fault)
{
	struct fault_cause cause = {""};

	if (fault->kind == FAULT_ILLEGAL && fault->why.code != NULL)
		strlcpy(cause.text, fault->why.code, sizeof(cause.text));
	else if (fault->kind == FAULT_CRASH)
		snprintf(cause.text, sizeof(cause.text), "%.60s %.30s",
		    fault->why.text, quote(last_error_word(fault)).text);
	return cause;
}

void
diagnostics_write_faults(struct output *out, const struct played_game *game)
{
	const struct table *table = game->table;
	struct output text;

	for (int i = 0; i < table->fault_count; i++) {
		const struct seat_fault *fault = &table->faults[i];

		output_open(&text, OUTPUT_MEMORY);
		output_printf(&text,
		    "game %" PRIu64 ": %s fault by %s in seat %d\n",
		    table->info.play->number, fault_word(fault->kind),
		    table->info.names[fault->seat].text, fault->seat + 1);
		write_fault_details(&text, fault);
		write_replay(&text, game);
		write_errors(&text, fault);
		write_log_path(&text, fault);
		struct fault_note note = {game->players[fault->seat],
		    fault->kind, cause_of(fault),
		    span_size(output_held(&text))};

		output_span(out,
		    (struct span){
			(const char *)&note, (const char *)(&note + 1)});
		output_span(out, output_held(&text));
		output_close(&text);
	}
}

/* The commonest slips in naming a bot all leave one word with no slash. */
static void
write_naming_hint(struct output *out, const char *command)
{
	if (*command != '@' && strpbrk(command, "/ \t") == NULL)
		output_text(out,
		    "  hint:   write a built-in bot as @greedy, a file here as "
		    "./bot,\n"
		    "          and a command in quotes, as 'python3 bot.py'\n");
}

void
diagnostics_write_start_failure(
    struct output *out, const struct played_game *game)
{
	const struct table *table = game->table;
	const struct seat_fault *fault = &table->faults[0];

	output_printf(out, "%s did not start (%s)\n",
	    table->info.names[fault->seat].text, fault_word(fault->kind));
	write_fault_details(out, fault);
	write_naming_hint(out,
	    game->config->roster.players[game->players[fault->seat]].command);
	write_errors(out, fault);
	write_log_path(out, fault);
}

void
diagnostics_write_unfinished(struct output *out, const struct played_game *game)
{
	output_text(out,
	    "the game is unfinished; with its record in FILE, this "
	    "plays on:\n ");
	shell_write_word(out, span_of(game->config->program_name));
	output_text(out, " --deal FILE");
	write_players(out, game);
}

/* A player gets this many reports at most for each kind of fault. */
enum { CAUSES_MAX = 3 };

struct player_faults {
	uint64_t counts[FAULTS];
	int reported[FAULTS];
	struct fault_cause causes[FAULTS][CAUSES_MAX];
};

bool
fault_counts_open(struct fault_counts *counts, const struct roster *roster)
{
	*counts = (struct fault_counts){.roster = roster,
	    .players = calloc((size_t)roster->count, sizeof(*counts->players))};
	return counts->players != NULL;
}

void
fault_counts_close(struct fault_counts *counts)
{
	free(counts->players);
}

bool
fault_counts_add(struct fault_counts *counts, const struct fault_note *note)
{
	struct player_faults *player = &counts->players[note->player];
	struct fault_cause *causes = player->causes[note->kind];
	int *reported = &player->reported[note->kind];

	counts->total++;
	player->counts[note->kind]++;
	for (int i = 0; i < *reported; i++)
		if (strcmp(causes[i].text, note->cause.text) == 0)
			return false;
	if (*reported == CAUSES_MAX)
		return false;
	causes[(*reported)++] = note->cause;
	return true;
}

/* Writes the player's line, if it has had a fault, and counts its reports. */
static int
write_player(
    struct output *out, const char *name, const struct player_faults *player)
{
	static const char *const nouns[FAULTS][2] = {
	    [FAULT_TIMEOUT] = {"timeout", "timeouts"},
	    [FAULT_CRASH] = {"crash", "crashes"},
	    [FAULT_ILLEGAL] = {"illegal reply", "illegal replies"}};
	int reports = 0;

	for (int kind = FAULT_NONE + 1; kind < FAULTS; kind++) {
		uint64_t count = player->counts[kind];

		if (count == 0)
			continue;
		if (reports == 0)
			output_printf(out, "  %s:", name);
		output_printf(out, "%s %" PRIu64 " %s", reports > 0 ? "," : "",
		    count, nouns[kind][count > 1]);
		reports += player->reported[kind];
	}
	if (reports > 0)
		output_char(out, '\n');
	return reports;
}

void
fault_counts_write(
    const struct fault_counts *counts, struct output *out, bool logged)
{
	uint64_t reports = 0;

	if (counts->total == 0)
		return;
	output_printf(out, "%" PRIu64 " fault%s in all:\n", counts->total,
	    counts->total == 1 ? "" : "s");
	for (int i = 0; i < counts->roster->count; i++)
		reports += (uint64_t)write_player(out,
		    counts->roster->players[i].name.text, &counts->players[i]);
	if (reports < counts->total)
		output_printf(out, "  (Repeats were not reported.%s)\n",
		    logged ? "" : " --log DIR saves what each bot wrote.");
}
