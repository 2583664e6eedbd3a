#include "score/write/writer.h"

#include "score/write/words.h"

static void
write_terminal_game(struct writer *writer, const struct scorecard *scores)
{
	struct output *out = writer->out, summary;

	if (writer->games > 1 || writer->has_hands)
		output_char(out, '\n');
	words_title(out, scores);
	output_text(out, "\n\n");
	terminal_write_rounds(out, &writer->display, scores);
	output_char(out, '\n');
	output_open(&summary, OUTPUT_MEMORY);
	words_summary(&summary, scores);
	display_wrap(out, &writer->display, output_held(&summary), 0);
	output_close(&summary);
}

static void
write_terminal_end(struct writer *writer)
{
	if (writer->games > 1)
		terminal_write_standings(
		    writer->out, &writer->display, &writer->league);
}

static void
write_terminal_stats(struct writer *writer)
{
	terminal_write_stats(writer->out, &writer->display, &writer->league);
}

const struct writer_format writer_terminal = {
    .name = "table",
    .has_standings = true,
    .game = write_terminal_game,
    .end = write_terminal_end,
    .stats = write_terminal_stats,
};

bool
writer_find_format(
    struct span name, const struct writer_format **format, struct why *why)
{
	static const struct writer_format *const formats[] = {&writer_terminal,
	    &writer_tsv, &writer_csv, &writer_spreadsheet, &writer_json,
	    &writer_html};

	for (int i = 0; i < LENGTH(formats); i++)
		if (span_is(name, formats[i]->name)) {
			*format = formats[i];
			return true;
		}
	return why_bad(why,
	    "there is no format '%s': write table, tsv, csv, spreadsheet, json "
	    "or html",
	    quote(name).text);
}

static bool
refuse_mixture(const struct writer *writer, struct why *why)
{
	return why_bad(why,
	    "single hands and whole games cannot share one %s output: score "
	    "them apart",
	    writer->format->name);
}

bool
writer_add_hand(struct writer *writer, int points, struct why *why)
{
	if (writer->games > 0 && writer->format != &writer_terminal)
		return refuse_mixture(writer, why);
	writer->has_hands = true;
	output_number(writer->out, (uint64_t)points);
	output_char(writer->out, '\n');
	return true;
}

bool
writer_add_game(
    struct writer *writer, const struct scorecard *scores, struct why *why)
{
	const struct writer_format *format = writer->format;

	if (writer->league.has_history)
		return league_add(&writer->league, scores, why);
	if (scores->totals_only && format == &writer_spreadsheet)
		return why_bad(why,
		    "a game of final totals has no rounds for -f spreadsheet: "
		    "give another format");
	if (writer->has_hands && format != &writer_terminal)
		return refuse_mixture(writer, why);
	if (format->has_standings && !league_add(&writer->league, scores, why))
		return false;
	if (writer->games++ == 0 && format->start != NULL)
		format->start(writer, scores);
	format->game(writer, scores);
	return true;
}

void
writer_end(struct writer *writer)
{
	const struct writer_format *format = writer->format;

	league_sort(&writer->league);
	if (writer->league.has_history) {
		format->stats(writer);
		return;
	}
	if (writer->games == 0 && writer->has_hands)
		return;
	if (writer->games == 0 && format->start != NULL)
		format->start(writer, NULL);
	if (format->end != NULL)
		format->end(writer);
}

void
writer_free(struct writer *writer)
{
	league_free(&writer->league);
	scorecard_free(&writer->first);
	if (writer->later.start != NULL)
		output_close(&writer->later);
}
