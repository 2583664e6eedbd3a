/* Writes reviewed choices in each format. */
#include "review/review.h"

#include <inttypes.h>

#include "record/annotation.h"
#include "report/json.h"
#include "text/encoding.h"
#include "text/escape.h"

void
report_open(struct review_report *report)
{
	output_open(&report->lines, OUTPUT_MEMORY);
	report->grid = (struct grid){.out = report->out, .format = GRID_TSV};
	if (report->format == REVIEW_TSV) {
		grid_headings(&report->grid,
		    report->luck ?
			"game|player|result|skill|luck|error" :
			"game|round|line|player|move|best|cost|error");
		grid_end_row(&report->grid);
	}
}

struct output *
report_start_file(struct review_report *report)
{
	report->line = 1;
	return report->format == REVIEW_RECORD ? &report->lines : NULL;
}

static void
write_tsv(struct grid *grid, const struct reviewed_choice *choice)
{
	grid_figure(grid, "%" PRIu64, choice->game_number);
	grid_int(grid, choice->round);
	grid_int(grid, choice->line);
	grid_text(grid, choice->player.text);
	grid_text(grid, choice->move.text);
	grid_text(grid, choice->best.text);
	grid_figure(grid, "%.2f", appraisal_cost(&choice->appraisal));
	grid_figure(grid, "%.2f", choice->appraisal.error);
	grid_end_row(grid);
}

static void
write_json(struct output *out, const struct reviewed_choice *choice)
{
	const struct appraisal *appraisal = &choice->appraisal;
	struct json json = {.out = out, .spaced = true};

	json_object(&json, NULL);
	json_number(&json, "game", "%" PRIu64, choice->game_number);
	json_int(&json, "round", choice->round);
	json_int(&json, "line", choice->line);
	json_int(&json, "seat", choice->seat + 1);
	json_string(&json, "player", choice->player.text);
	json_string(&json, "kind", choice->kind);
	json_string(&json, "move", choice->move.text);
	json_string(&json, "best", choice->best.text);
	json_number(&json, "cost", "%.2f", appraisal_cost(appraisal));
	json_number(&json, "error", "%.2f", appraisal->error);
	json_number(&json, "gap", "%.2f", appraisal->gap);
	json_string(&json, "unit", unit_of(&choice->scoring));
	json_bool(&json, "blunder",
	    appraisal_is_blunder(appraisal, &choice->scoring));
	json_end(&json);
}

/* A record may be a stranger's, and its comments may hold any bytes. */
static void
copy_line(struct output *out, struct span line)
{
	struct span words = span_uncomment(line);
	struct output room;

	output_open(&room, OUTPUT_MEMORY);
	escape_terminal(out, words);
	escape_terminal(
	    out, encoding_repair((struct span){words.end, line.end}, &room));
	output_close(&room);
}

/* Takes the next line that waits, without its newline. */
static bool
take_line(struct review_report *report, struct span *line)
{
	struct span rest = output_held(&report->lines);

	rest.at += report->written;
	if (!span_cut(&rest, '\n', line))
		return false;
	report->written += span_size(*line) + 1;
	report->line++;
	return true;
}

static bool
is_remark(struct span line)
{
	static const char opening[] = "# review, of ";

	return span_size(line) >= strlen(opening) &&
	    memcmp(line.at, opening, strlen(opening)) == 0;
}

/* An earlier review's remarks on lines of their own are dropped. */
void
report_lines(struct review_report *report, long end)
{
	struct span line;

	while (report->line < end && take_line(report, &line))
		if (!is_remark(line)) {
			copy_line(report->out, line);
			output_char(report->out, '\n');
		}
	if (report->written == span_size(output_held(&report->lines))) {
		output_clear(&report->lines);
		report->written = 0;
	}
}

static void
annotate(struct review_report *report, const struct reviewed_choice *choice)
{
	const struct appraisal *appraisal = &choice->appraisal;
	struct annotation earlier,
	    annotation = {
		.better = span_of(appraisal->gap > 0 ? choice->best.text : ""),
		.cost = appraisal->gap,
		.error = appraisal->error,
		.percent = !choice->scoring.by_points,
		.blunder = appraisal_is_blunder(appraisal, &choice->scoring)};
	struct span line;

	report_lines(report, choice->line);
	if (choice->recorded && take_line(report, &line)) {
		annotation_take(&line, &earlier);
		copy_line(report->out, line);
		annotation_write(report->out, &annotation);
		output_char(report->out, '\n');
	} else if (appraisal->gap > 0)
		output_printf(report->out,
		    "# review, of a move that has no line: %d %s, cost %.1f "
		    "error %.1f %s best %s\n",
		    choice->seat + 1, choice->move.text, appraisal->gap,
		    appraisal->error, unit_of(&choice->scoring),
		    choice->best.text);
}

bool
report_choice(
    struct review_report *report, const struct reviewed_choice *choice)
{
	if (report->luck)
		return true;
	switch (report->format) {
	case REVIEW_TABLE:
		summary_add(&report->summary, choice);
		break;
	case REVIEW_TSV:
		write_tsv(&report->grid, choice);
		break;
	case REVIEW_JSON:
		write_json(report->out, choice);
		break;
	case REVIEW_RECORD:
		annotate(report, choice);
		break;
	}
	return report->lines.error == 0;
}

void
report_close(struct review_report *report)
{
	summary_write(&report->summary, report->out);
	grid_finish(&report->grid);
	summary_free(&report->summary);
	output_close(&report->lines);
}
