/*
 * Seeded games are written in every layout and meaning of spreadsheet.  No
 * sheet may be read with a wrong leader, nearly all must be read with no
 * option, and the options must settle the rest.
 */
#include <stdarg.h>
#include <stdio.h>

#include "cards/rng.h"
#include "check.h"
#include "games/setup.h"
#include "score/read/read.h"
#include "score/write/writer.h"
#include "text/escape.h"

enum { SHEETS = 4000, GAMES = 3, ROUNDS = 20, SEATS = 6 };
enum { ROWS = GAMES * (ROUNDS * SEATS + 4), COLUMNS = 28 };

static const char *const plain_names[SEATS] = {
    "Ann", "Grandma Jo", "Zoë", "小明", "Player 2", "O'Neil"};
static const char *const awkward_names[SEATS] = {
    "=1+1", "Total", "2", "\"Red\" Al", "out", "'Tis; a"};

static const struct variant {
	const char *game, *rules[2];
	bool contracts;
} variants[] = {
    {"deuces", {"rounds=7"}, true},
    {"deuces", {"rounds=7"}, true},
    {"deuces", {"points-A=15", "points-7=7"}, true},
    {"eights", {"penalty=yes"}, false},
    {"eights", {"target=100"}, false},
    {"eights", {"target=100", "collect=yes"}, false},
    {"eights", {"penalty=no"}, false},
};

/* The last seat may miss the rounds before `joins`, or those from `leaves`. */
struct made_game {
	int rounds, joins, leaves;
	int out[ROUNDS], scored[ROUNDS][SEATS], totals[ROUNDS][SEATS];
	int hands[ROUNDS][SEATS]; /* the points left in each hand */
	bool whole;
};

enum shape { ACROSS, DOWN, BY_ROUND, BY_PLAYER, SHAPES };
enum labels { NUMBERS, WORDS, REMARKS, NO_LABELS, CONTRACTS, DEALT, LABELS };
enum figures { SCORES, PAIRS, RUNNING, MARKED_RUNNING, HANDS, FIGURES };
enum totals { NO_TOTALS, LAST, UNLABELLED, FIRST, TOTALS };
enum parting { TITLE, HEADINGS, GAME_COLUMN, DATES, RESTART, PARTINGS };

struct form {
	enum shape shape;
	enum labels labels;
	enum figures figures;
	enum totals totals;
	enum parting parting;
	const char *mark, *heading; /* for going out, and for the rounds */
	bool newest_first, trumps, buys, notes, times, spread, unplayed;
	char separator;
};

struct trial {
	struct rng rng;
	struct setup setup;
	struct rules rules;
	const struct variant *variant;
	const char *const *names;
	struct form style;
	struct made_game games[GAMES];
	int seats, game_count, games_read;
	bool wrong_leader, wrong_total, wrong_date;
	struct writer *writer; /* If set, it is given each game that is read. */
};

static int
below(struct trial *t, int count)
{
	return rng_below(&t->rng, count);
}

static bool
one_in(struct trial *t, int odds)
{
	return below(t, odds) == 0;
}

static bool
misses(const struct trial *t, const struct made_game *game, int round, int seat)
{
	return seat == t->seats - 1 &&
	    (round < game->joins || round >= game->leaves);
}

/* Deals the hands that are left at the end of a round, and scores them. */
static void
make_round(struct trial *t, struct made_game *game, int round)
{
	const struct scoring *scoring = &t->rules.scoring;
	int dealt[RANKS] = {0}, worst = 0, sum = 0, last = t->seats - 1;
	bool absence = misses(t, game, round, last);
	bool blocks =
	    scoring->by_points && !absence && t->style.mark[0] != '\0';
	int out =
	    blocks && one_in(t, 50) ? NOBODY : below(t, t->seats - absence);

	game->out[round] = out;
	for (int seat = 0; seat < t->seats - absence; seat++) {
		int *points = &game->hands[round][seat];

		for (int cards = seat == out ? 0 : 1 + below(t, 6); cards > 0;
		     cards--) {
			int rank = below(t, RANKS);

			*points += dealt[rank]++ < SUITS || *points == 0 ?
			    t->rules.points[rank] :
			    0;
		}
		worst = *points > worst ? *points : worst;
		sum += *points;
	}
	for (int seat = 0; seat < t->seats; seat++) {
		int *scored = &game->scored[round][seat];

		*scored = round < game->joins && seat == last ?
		    worst :
		    game->hands[round][seat];
		if (!scoring->by_points || scoring->highest_wins)
			*scored = seat != out  ? 0 :
			    scoring->by_points ? sum :
						 1;
		game->totals[round][seat] =
		    *scored + (round > 0 ? game->totals[round - 1][seat] : 0);
		game->whole |= scoring->target != NO_TARGET &&
		    game->totals[round][seat] >= scoring->target;
	}
}

static void
make_game(struct trial *t, struct made_game *game)
{
	bool whole = one_in(t, 2), open = t->rules.scoring.target != NO_TARGET;
	int rounds = !whole ? 1 + below(t, 6) : open ? ROUNDS : 7;

	*game = (struct made_game){.leaves = NEVER, .whole = false};
	if (t->seats > 2 && rounds > 3 && t->variant->contracts &&
	    t->style.figures == SCORES && t->style.mark[0] != '\0' &&
	    t->style.shape != BY_PLAYER && one_in(t, 5)) {
		if (one_in(t, 2))
			game->joins = 1 + below(t, 2);
		else
			game->leaves = rounds - 2;
	}
	while (game->rounds < rounds && !game->whole)
		make_round(t, game, game->rounds++);
	game->whole |= whole && !open;
}

static void
make_style(struct trial *t)
{
	static const char *const marks[] = {"0", "0", "out", "-", "X", "x", ""};
	static const char *const headings[] = {
	    "Round", "Hand #", "round_number", "Rd", "Runde", "#", ""};
	struct form *s = &t->style;
	const struct scoring *scoring = &t->rules.scoring;
	bool hands = scoring->highest_wins || !scoring->by_points;

	s->separator = ",,;\t|"[below(t, 5)];
	s->shape = (enum shape)(one_in(t, 2) ? ACROSS : below(t, SHAPES));
	bool grid = s->shape <= DOWN;

	s->labels = (enum labels)below(t,
	    t->variant->contracts && grid ? LABELS :
					    NO_LABELS + (s->shape != DOWN));
	if (s->labels == NO_LABELS && s->shape == DOWN)
		s->labels = NUMBERS;
	s->heading = headings[below(t, grid ? LENGTH(headings) : 5)];
	s->figures = (enum figures)(
	    one_in(t, 2) ? SCORES : below(t, hands ? FIGURES : HANDS));
	if (hands && s->figures == MARKED_RUNNING)
		s->figures = RUNNING;
	s->mark = marks[s->figures == MARKED_RUNNING ?
		2 + below(t, 4) :
		below(t, LENGTH(marks) - hands)];
	s->totals = (enum totals)(
	    grid && s->labels != NO_LABELS && one_in(t, 2) ? below(t, TOTALS) :
							     NO_TOTALS);
	if (s->totals == UNLABELLED &&
	    (s->labels > REMARKS || s->shape == DOWN))
		s->totals = LAST;
	s->parting = (enum parting)below(t,
	    s->shape == DOWN                                    ? GAME_COLUMN :
		s->labels == NO_LABELS || s->shape == BY_PLAYER ? RESTART :
								  PARTINGS);
	s->newest_first =
	    s->labels <= REMARKS && s->shape != BY_PLAYER && one_in(t, 6);
	s->trumps = one_in(t, 6);
	s->buys = one_in(t, 6);
	s->notes = one_in(t, 4);
	s->times = one_in(t, 6);
	s->spread = grid && !hands && s->figures == SCORES && one_in(t, 6);
	s->unplayed = grid && t->variant->contracts && one_in(t, 5);
}

/*
 * A lone round with a blank is unfinished, and a lone 7 is round 7.  Nor does
 * one round show whether a column counts games or rounds.
 */
static bool
needs_two_rounds(const struct trial *t)
{
	const struct form *s = &t->style;

	return s->mark[0] == '\0' || s->labels == DEALT ||
	    (t->game_count > 1 &&
		(s->parting == RESTART || s->parting == GAME_COLUMN ||
		    s->shape == BY_PLAYER));
}

static void
make_trial(struct trial *t, uint64_t seed)
{
	struct why why;

	*t = (struct trial){.rng = {seed}, .names = plain_names};
	t->seats = 2 + below(t, SEATS - 1);
	t->variant = &variants[below(t, LENGTH(variants))];
	CHECK(game_find(span_of(t->variant->game), &t->setup.game, &why));
	for (int i = 0; i < 2 && t->variant->rules[i] != NULL; i++)
		CHECK(settings_read(&t->setup.settings, t->setup.game,
		    span_of(t->variant->rules[i]), true, &why));
	CHECK(
	    settings_apply(&t->setup.settings, t->setup.game, &t->rules, &why));
	make_style(t);
	t->game_count = one_in(t, 5) ? GAMES : 1;
	for (int i = 0; i < t->game_count; i++)
		do
			make_game(t, &t->games[i]);

		while (t->games[i].rounds == 1 && needs_two_rounds(t));
}

struct page {
	int row, column, columns;
	char cells[ROWS][COLUMNS][48];
};

static PRINTF_LIKE(2, 3) void put(struct page *page, const char *format, ...)
{
	va_list values;

	va_start(values, format);
	vsnprintf(page->cells[page->row][page->column++],
	    sizeof(page->cells[0][0]), format, values);
	va_end(values);
}

static void
end_row(struct page *page)
{
	page->columns =
	    page->column > page->columns ? page->column : page->columns;
	while (page->column < COLUMNS)
		put(page, "%s", "");
	page->row++;
	page->column = 0;
}

static void
put_keys(struct page *page, const struct form *s, const char *game,
    const char *date, const char *label, const char *time, const char *trumps)
{
	if (s->parting == GAME_COLUMN || s->parting == DATES)
		put(page, "%s", s->parting == DATES ? date : game);
	if (s->labels != NO_LABELS)
		put(page, "%s", label);
	if (s->times)
		put(page, "%s", time);
	if (s->trumps)
		put(page, "%s", trumps);
}

static void
put_headings(struct page *page, const struct trial *t)
{
	const struct form *s = &t->style;

	put_keys(page, s, "game_id", "Date", s->heading, "Time", "Trumps");
	for (int seat = 0; seat < (s->shape <= DOWN ? t->seats : 1); seat++) {
		const char *owner = s->shape <= DOWN ? t->names[seat] : "";

		if (s->shape > DOWN)
			put(page, "Player");
		put(page, "%s", s->shape <= DOWN ? owner : "Score");
		if (s->figures == PAIRS)
			put(page, "%s Total", owner);
		if (s->buys)
			put(page, "%s Buys", owner);
	}
	if (s->spread)
		put(page, "Diff");
	if (s->notes)
		put(page, "Notes");
	end_row(page);
}

static void
put_round_keys(struct page *page, const struct trial *t, int index, int round)
{
	static const char *const contracts[] = {"2 sets", "1 set 1 run",
	    "2 runs", "3 sets", "2 sets, 1 run", "1 trip and 2 runs",
	    "Three runs"};
	static const char *const forms[] = {"", "Round ", "", "", "", ""};
	const struct form *s = &t->style;
	char game[16], date[32], label[48], time[16], trumps[16];

	snprintf(game, sizeof(game), "%d", index + 1);
	snprintf(date, sizeof(date), "2026-0%d-03", index + 1);
	snprintf(label, sizeof(label), "%s%d%s", forms[s->labels],
	    s->labels == DEALT ?
		t->setup.game->hand_size(&t->rules, 2, round + 1) :
		round + 1,
	    s->labels == REMARKS ? " - two trips" : "");
	snprintf(time, sizeof(time), "20:%02d", 3 * round);
	snprintf(trumps, sizeof(trumps), "%d", 3 + round % 8);
	put_keys(page, s, game, date,
	    s->labels == CONTRACTS ? contracts[round] : label, time, trumps);
}

static void
put_entry(struct page *page, struct trial *t, const struct made_game *game,
    int round, int seat)
{
	const struct form *s = &t->style;
	bool played = round < game->rounds,
	     out = played && seat == game->out[round];
	bool hands =
	    t->rules.scoring.highest_wins || !t->rules.scoring.by_points;

	if (!played || misses(t, game, round, seat))
		put(page, "%s", "");
	else if (out && s->figures != RUNNING &&
	    (!hands || s->figures == HANDS))
		put(page, "%s", s->mark);
	else if (s->figures == RUNNING || s->figures == MARKED_RUNNING)
		put(page, "%d", game->totals[round][seat]);
	else if (s->figures == HANDS)
		put(page, "%d", game->hands[round][seat]);
	else if (!t->rules.scoring.by_points && s->mark[0] != '0')
		put(page, "%s", out ? s->mark : "");
	else
		put(page, "%d", game->scored[round][seat]);
	if (s->figures == PAIRS)
		put(page, played ? "%d" : "%.0d",
		    played ? game->totals[round][seat] : 0);
	if (s->buys)
		put(page, "%d", below(t, 4));
}

static void
put_note(struct page *page, struct trial *t)
{
	static const char *const notes[] = {"", "final hand",
	    "a \"bad\" deal, again; oh", "close\n#lucky",
	    "Ann: out\nBob: 45\nat 20:15"};

	if (t->style.notes)
		put(page, "%s",
		    notes[below(
			t, t->style.separator == '|' ? 3 : LENGTH(notes))]);
	end_row(page);
}

static void
put_totals(
    struct page *page, const struct trial *t, const struct made_game *game)
{
	const struct form *s = &t->style;

	put_keys(
	    page, s, "", "", s->totals == UNLABELLED ? "" : "Total", "", "");
	for (int seat = 0; seat < t->seats; seat++) {
		put(page, "%d", game->totals[game->rounds - 1][seat]);
		for (int i = (s->figures == PAIRS) + s->buys; i > 0; i--)
			put(page, "%s", "");
	}
	end_row(page);
}

static void
put_grid(struct page *page, struct trial *t, int index)
{
	const struct form *s = &t->style;
	const struct made_game *game = &t->games[index];
	int rows = s->unplayed ? 7 : game->rounds;

	if (s->totals == FIRST)
		put_totals(page, t, game);
	for (int i = 0; i < rows; i++) {
		int round = s->newest_first ? rows - 1 - i : i;

		put_round_keys(page, t, index, round);
		for (int seat = 0; seat < t->seats; seat++)
			put_entry(page, t, game, round, seat);
		if (s->spread)
			put(page, "%d",
			    abs(game->scored[round][0] -
				game->scored[round][1]));
		put_note(page, t);
	}
	if (s->totals == LAST || s->totals == UNLABELLED)
		put_totals(page, t, game);
}

static void
put_list(struct page *page, struct trial *t, int index)
{
	const struct made_game *game = &t->games[index];

	for (int i = 0; i < game->rounds * t->seats; i++) {
		bool by_round = t->style.shape == BY_ROUND;
		int round = by_round ? i / t->seats : i % game->rounds;
		int seat = by_round ? i % t->seats : i / game->rounds;

		round =
		    t->style.newest_first ? game->rounds - 1 - round : round;
		if (misses(t, game, round, seat))
			continue;
		put_round_keys(page, t, index, round);
		put(page, "%s", t->names[seat]);
		put_entry(page, t, game, round, seat);
		put_note(page, t);
	}
}

static void
write_page(struct output *out, const struct page *page, const struct form *s)
{
	bool down = s->shape == DOWN, markdown = s->separator == '|';

	for (int row = 0; row < (down ? page->columns : page->row); row++) {
		for (int column = 0;
		     column < (down ? page->row : page->columns); column++) {
			const char *cell = down ? page->cells[column][row] :
						  page->cells[row][column];

			if (column > 0 || markdown)
				output_char(out, s->separator);
			if (markdown)
				output_printf(out, " %s ", cell);
			else
				escape_csv(out, span_of(cell));
		}
		output_text(out,
		    !markdown   ? "\n" :
			row > 0 ? "|\n" :
				  "|\n|---|--:|\n");
	}
}

static void
write_sheet(struct output *out, struct trial *t)
{
	static struct page page;
	const struct form *s = &t->style;

	output_clear(out);
	for (int i = 0; i < t->game_count; i++) {
		page.row = page.columns = 0;
		if (i > 0 && s->parting == TITLE)
			output_printf(out, "\nGame %d\n", i + 1);
		if (i == 0 || s->parting <= HEADINGS)
			put_headings(&page, t);
		(s->shape <= DOWN ? put_grid : put_list)(&page, t, i);
		write_page(out, &page, s);
	}
}

/* Returns true if nobody who has stayed in the game is ahead of the seat. */
static bool
leads(const struct trial *t, const struct made_game *game, int seat)
{
	const int *totals = game->totals[game->rounds - 1];
	int sign =
	    t->rules.scoring.highest_wins || !t->rules.scoring.by_points ? -1 :
									   1;
	int seats = t->seats - (game->leaves != NEVER);

	for (int other = 0; other < seats; other++)
		if (sign * totals[other] < sign * totals[seat])
			return false;
	return seat < seats;
}

static bool
compare(void *context, const struct scorecard *scores, struct why *why)
{
	struct trial *t = context;
	int index = t->games_read++ % GAMES;
	const struct made_game *game = &t->games[index];
	char date[32];

	t->wrong_leader |= scores->seats != t->seats;
	/* A last round in which nothing is collected looks unplayed. */
	t->wrong_total |=
	    scores->counted != game->rounds && !scorecard_collects(scores);
	for (int seat = 0; !t->wrong_leader && seat < t->seats; seat++) {
		struct name name = {strlen(t->names[seat]), ""};

		strlcpy(name.text, t->names[seat], sizeof(name.text));
		int at = scorecard_find(scores, &name);

		t->wrong_leader |= at == NOBODY ||
		    (scorecard_place(scores, at) == 1) != leads(t, game, seat);
		t->wrong_total |= at == NOBODY ||
		    scorecard_result(scores, at) !=
			game->totals[game->rounds - 1][seat];
	}
	snprintf(date, sizeof(date), "2026-0%d-03", index + 1);
	t->wrong_date |= strcmp(scores->date.text,
			     t->style.parting == DATES ? date : "") != 0;
	return t->writer == NULL || writer_add_game(t->writer, scores, why);
}

static bool
refuse_hand(void *context, int points, struct why *why)
{
	(void)context;
	return why_bad(why, "read as a hand of %d points", points);
}

/* Returns false if the sheet is refused.  The trial says what was wrong. */
static bool
read_sheet(struct trial *t, struct span text,
    struct spreadsheet_options options, struct why *why)
{
	struct score_listener listener = {
	    .context = t, .hand = refuse_hand, .game = compare};
	struct input in;
	struct source source = {.in = &in,
	    .setup = &t->setup,
	    .listener = &listener,
	    .spreadsheet = options};

	t->games_read = 0;
	t->wrong_leader = t->wrong_total = t->wrong_date = false;
	input_open_bytes(&in, NULL, text);
	bool read = read_scores(&source);

	input_close(&in);
	*why = read ? (struct why){.text = "read wrongly"} : source.why;
	t->wrong_leader |= read && t->games_read != t->game_count;
	return read;
}

static struct spreadsheet_options
true_options(const struct trial *t, char *players, size_t size)
{
	const struct form *s = &t->style;
	enum cell_meaning cells = CELLS_POINTS;

	players[0] = '\0';
	for (int seat = 0; seat < t->seats; seat++) {
		strlcat(players, seat > 0 ? "," : "", size);
		strlcat(players, t->names[seat], size);
	}
	if (s->figures == RUNNING || s->figures == MARKED_RUNNING)
		cells = CELLS_TOTALS;
	else if (s->figures == HANDS)
		cells = CELLS_LEFT;
	else if (!t->rules.scoring.by_points && s->mark[0] != '-')
		cells = CELLS_WINS;
	return (struct spreadsheet_options){players, cells};
}

struct share {
	int sheets, read;
};

static void
check_sheet(struct trial *t, struct output *text, struct share *whole,
    struct share *plain)
{
	const struct form *s = &t->style;
	bool is_whole = true,
	     is_plain = s->figures != RUNNING && s->figures != MARKED_RUNNING;
	char players[SEATS * 16];
	struct why why;

	for (int i = 0; i < t->game_count; i++)
		is_whole &= t->games[i].whole;
	write_sheet(text, t);
	struct span sheet = output_held(text);
	bool read = read_sheet(t, sheet, (struct spreadsheet_options){0}, &why);

	CHECK_THAT(!t->wrong_leader && !t->wrong_date &&
		!(t->wrong_total && (is_plain || is_whole)),
	    "%s %s: %s\n%.*s", t->variant->game, t->variant->rules[0], why.text,
	    (int)span_size(sheet), sheet.at);
	/* Between two players, one's score for winning is the other's for
	 * losing. */
	if (t->seats > 2 ||
	    (t->rules.scoring.by_points && !t->rules.scoring.highest_wins)) {
		whole->sheets += is_whole && s->figures != MARKED_RUNNING;
		whole->read += is_whole && s->figures != MARKED_RUNNING && read;
		plain->sheets += is_plain;
		plain->read += is_plain && read;
	}
	CHECK_THAT(read_sheet(t, sheet,
		       true_options(t, players, sizeof(players)), &why) &&
		!t->wrong_leader && !t->wrong_total,
	    "%s %s, with options: %s\n%.*s", t->variant->game,
	    t->variant->rules[0], why.text, (int)span_size(sheet), sheet.at);
}

static void
write_typed(struct output *out, const struct trial *t)
{
	output_clear(out);
	for (const struct made_game *game = t->games;
	     game < t->games + t->game_count; game++) {
		output_text(out, "game\n");
		for (int round = 0; round < game->rounds; round++) {
			output_printf(out, "round %d\n", round + 1);
			for (int seat = 0; seat < t->seats; seat++)
				if (misses(t, game, round, seat))
					output_printf(out, "%s: %s\n",
					    t->names[seat],
					    round < game->joins ? "skip" :
								  "left");
				else
					output_printf(out, "%s: =%d\n",
					    t->names[seat],
					    game->hands[round][seat]);
		}
	}
}

static void
check_reading_back(
    struct trial *t, struct output *typed, const struct writer_format *format)
{
	struct spreadsheet_options none = {0};
	struct output out;
	struct writer writer = {.out = &out, .format = format};
	struct why why;

	write_typed(typed, t);
	output_open(&out, OUTPUT_MEMORY);
	t->writer = &writer;
	CHECK_THAT(read_sheet(t, output_held(typed), none, &why), "typed: %s",
	    why.text);
	t->writer = NULL;
	writer_end(&writer);
	struct span sheet = output_held(&out);

	CHECK_THAT(read_sheet(t, sheet, none, &why) && !t->wrong_leader &&
		!t->wrong_total,
	    "%s: %s\n%.*s", t->variant->rules[0], why.text,
	    (int)span_size(sheet), sheet.at);
	writer_free(&writer);
	output_close(&out);
}

/* An operand gives another number of sheets. */
int
main(int argc, char *argv[])
{
	static const struct writer_format *const formats[] = {
	    &writer_spreadsheet, &writer_csv, &writer_tsv};
	static struct trial t;
	struct share whole = {0}, plain = {0};
	struct output text;
	int sheets = SHEETS;

	CHECK(
	    argc < 2 || span_int(span_of(argv[1]), 1, INT_MAX / 100, &sheets));
	output_open(&text, OUTPUT_MEMORY);
	for (int i = 0; i < sheets; i++) {
		make_trial(&t, (uint64_t)i);
		check_sheet(&t, &text, &whole, &plain);
		t.names = i % 8 == 0 ? awkward_names : plain_names;
		if (i % 4 == 0)
			check_reading_back(&t, &text,
			    formats[t.rules.scoring.by_points ?
				    i % LENGTH(formats) :
				    0]);
	}
	output_close(&text);
	printf("With no option: %d of %d whole games, and %d of %d plain "
	       "sheets.\n",
	    whole.read, whole.sheets, plain.read, plain.sheets);
	CHECK(100 * whole.read >= 98 * whole.sheets);
	CHECK(100 * plain.read >= 95 * plain.sheets);
	return 0;
}
