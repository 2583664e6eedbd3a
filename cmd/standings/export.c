/* What programs read: TSV, CSV and JSON, with the same keys in each. */
#include <inttypes.h>
#include <stdio.h>

#include "report/json.h"
#include "standings/report.h"

enum field {
	FIELD_GAMES,
	FIELD_WINS,
	FIELD_RATE,
	FIELD_LOW,
	FIELD_HIGH,
	SAMPLE_FIELDS, /* A seat has only the fields above. */
	FIELD_POINTS = SAMPLE_FIELDS,
	FIELD_ELO,
	FIELD_FAULTS,
	FIELDS
};

static const char *const keys[FIELDS] = {
    "games", "wins", "rate", "low", "high", "points", "elo", "faults"};

static struct figure
fixed(double value, int decimals)
{
	struct figure figure;

	snprintf(figure.text, sizeof(figure.text), "%.*f", decimals, value);
	return figure;
}

static struct figure
sample_field(const struct win_sample *sample, enum field field)
{
	struct interval interval = sample_interval(sample);
	struct figure wins;

	switch (field) {
	case FIELD_GAMES:
		return fixed(sample->total.games, 0);
	case FIELD_WINS:
		snprintf(wins.text, sizeof(wins.text), "%.15g",
		    report_rounded(sample->total.wins, 1e4));
		return wins;
	case FIELD_LOW:
		return fixed(interval.low, 6);
	case FIELD_HIGH:
		return fixed(interval.high, 6);
	default:
		return fixed(interval.rate, 6);
	}
}

static struct figure
entrant_field(const struct entrant *entrant, enum field field)
{
	switch (field) {
	case FIELD_POINTS:
		return fixed(entrant_mean_points(entrant), 3);
	case FIELD_ELO:
		return fixed(report_rounded(entrant->elo, 10), 1);
	case FIELD_FAULTS:
		return fixed((double)entrant_faults(entrant), 0);
	default:
		return sample_field(&entrant->sample, field);
	}
}

static void
add_headings(struct grid *grid, const struct report *report)
{
	const struct ranking *ranking = report->ranking;

	grid_text(grid, "name");
	for (enum field field = 0; field < FIELDS; field++)
		grid_text(grid, keys[field]);
	for (size_t i = 0; report->cross && i < ranking->count; i++)
		grid_textf(grid, "vs %s", ranking->entrants[i].name.text);
	for (size_t i = 0; report->cross && i < ranking->count; i++)
		grid_textf(grid, "games vs %s", ranking->entrants[i].name.text);
	for (int seat = 0; ranking->by_seat && seat < ranking->seats; seat++)
		for (enum field field = 0; field < SAMPLE_FIELDS; field++)
			grid_textf(grid, "seat %d %s", seat + 1, keys[field]);
	grid_end_row(grid);
}

static void
add_cross(struct grid *grid, const struct ranking *ranking,
    const struct entrant *entrant)
{
	const struct entrant *end = ranking->entrants + ranking->count, *other;

	for (other = ranking->entrants; other < end; other++) {
		struct head_to_head met =
		    ranking_head_to_head(ranking, entrant, other);

		grid_figure(
		    grid, "%s", met.games > 0 ? fixed(met.score, 6).text : "");
	}
	for (other = ranking->entrants; other < end; other++)
		grid_figure(grid, "%.0f",
		    ranking_head_to_head(ranking, entrant, other).games);
}

static void
add_seat(struct grid *grid, const struct win_sample *sample)
{
	for (enum field field = 0; field < SAMPLE_FIELDS; field++)
		if (sample != NULL)
			grid_figure(
			    grid, "%s", sample_field(sample, field).text);
		else
			grid_text(grid, field < FIELD_RATE ? "0" : "");
}

/* The cross-table and the seats add columns, so that there is one table. */
static void
write_delimited(struct grid grid, const struct report *report)
{
	const struct ranking *ranking = report->ranking;

	add_headings(&grid, report);
	for (size_t i = 0; i < ranking->count; i++) {
		const struct entrant *entrant = &ranking->entrants[i];

		grid_text(&grid, entrant->name.text);
		for (enum field field = 0; field < FIELDS; field++)
			grid_figure(
			    &grid, "%s", entrant_field(entrant, field).text);
		if (report->cross)
			add_cross(&grid, ranking, entrant);
		for (int seat = 0; ranking->by_seat && seat < ranking->seats;
		     seat++)
			add_seat(
			    &grid, ranking_in_seat(ranking, entrant, seat));
		grid_end_row(&grid);
	}
	grid_finish(&grid);
}

void
report_write_tsv(struct output *out, const struct report *report)
{
	write_delimited((struct grid){.out = out, .format = GRID_TSV}, report);
}

void
report_write_csv(struct output *out, const struct report *report)
{
	write_delimited((struct grid){.out = out, .format = GRID_CSV}, report);
}

static void
start_row(struct json *json, const struct entrant *entrant)
{
	json_object(json, NULL);
	json_string(json, "name", entrant->name.text);
}

static void
emit_entrant(struct json *json, const struct ranking *ranking,
    const struct entrant *entrant)
{
	(void)ranking;
	start_row(json, entrant);
	for (enum field field = 0; field < FIELDS; field++)
		json_number(json, keys[field], "%s",
		    entrant_field(entrant, field).text);
	for (enum fault fault = FAULT_NONE + 1; fault < FAULTS; fault++)
		json_number(json, fault_word(fault), "%" PRIu64,
		    entrant->faults[fault]);
	json_end(json);
}

static void
emit_opponents(struct json *json, const struct ranking *ranking,
    const struct entrant *entrant)
{
	for (size_t i = 0; i < ranking->count; i++) {
		const struct entrant *other = &ranking->entrants[i];
		struct head_to_head met =
		    ranking_head_to_head(ranking, entrant, other);

		if (met.games == 0)
			continue;
		start_row(json, entrant);
		json_string(json, "opponent", other->name.text);
		json_number(json, "games", "%.0f", met.games);
		json_number(json, "wins", "%.0f", met.wins);
		json_number(json, "losses", "%.0f", met.losses);
		json_number(json, "ties", "%.0f", met.ties);
		json_number(json, "score", "%.6f", met.score);
		json_end(json);
	}
}

static void
emit_seats(struct json *json, const struct ranking *ranking,
    const struct entrant *entrant)
{
	for (int seat = 0; seat < ranking->seats; seat++) {
		const struct win_sample *sample =
		    ranking_in_seat(ranking, entrant, seat);

		if (sample == NULL)
			continue;
		start_row(json, entrant);
		json_int(json, "seat", seat + 1);
		for (enum field field = 0; field < SAMPLE_FIELDS; field++)
			json_number(json, keys[field], "%s",
			    sample_field(sample, field).text);
		json_end(json);
	}
}

static void
emit_list(struct json *json, const char *key, const struct ranking *ranking,
    void (*emit_rows)(
	struct json *, const struct ranking *, const struct entrant *))
{
	json_array(json, key);
	json_in_lines(json);
	for (size_t i = 0; i < ranking->count; i++)
		emit_rows(json, ranking, &ranking->entrants[i]);
	json_end(json);
}

static void
emit_lead(struct json *json, const char *key, double lead)
{
	if (isfinite(lead))
		json_number(json, key, "%.1f", report_rounded(lead, 10));
	else
		json_null(json, key);
}

static void
emit_test(struct json *json, const struct sprt *sprt)
{
	static const char *const verdicts[] = {"undecided", "elo0", "elo1"};
	struct estimate estimate = {NAN, NAN, NAN};

	if (sprt->pairs > 0)
		estimate = sprt_estimate(sprt);
	json_object(json, "sprt");
	json_string(json, "name", sprt->name.text);
	json_number(json, "elo0", "%g", sprt->elo[0]);
	json_number(json, "elo1", "%g", sprt->elo[1]);
	json_number(json, "pairs", "%" PRIu64, sprt->pairs);
	json_number(json, "llr", "%.3f", report_rounded(sprt->llr, 1e3));
	json_number(json, "bound", "%.3f", SPRT_BOUND);
	json_string(json, "verdict", verdicts[sprt->verdict]);
	emit_lead(json, "elo", estimate.lead);
	emit_lead(json, "low", estimate.low);
	emit_lead(json, "high", estimate.high);
	json_end(json);
}

void
report_write_json(struct output *out, const struct report *report)
{
	const struct ranking *ranking = report->ranking;
	struct json json = {.out = out, .spaced = true};

	json_object(&json, NULL);
	json_in_lines(&json);
	emit_list(&json, "standings", ranking, emit_entrant);
	if (report->cross)
		emit_list(&json, "cross", ranking, emit_opponents);
	if (ranking->by_seat)
		emit_list(&json, "seats", ranking, emit_seats);
	if (report->sprt != NULL)
		emit_test(&json, report->sprt);
	json_end(&json);
}
