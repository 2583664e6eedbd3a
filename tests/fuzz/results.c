/* Reads the input as result lines, and checks that the standings are finite. */
#include <math.h>

#include "fuzz.h"
#include "standings/report.h"
#include "text/input.h"

int
LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	struct span text = span_of_data(data, size);
	struct sprt test, *sprt = take_byte(&text) & 1 ? &test : NULL;
	struct ranking ranking;
	struct result_reader reader = {.ranking = &ranking, .sprt = sprt};
	struct output out;
	struct input in;
	struct span line;
	struct why why;

	output_open(&out, OUTPUT_MEMORY);
	input_open_bytes(&in, "fuzz", text);
	ranking_open(&ranking);
	ranking.by_seat = true;
	sprt_open(&test, &(struct name){1, "a"}, (const double[]){0, 200});
	while (test.verdict == VERDICT_NONE && input_line(&in, &line))
		if (!standings_read_line(&reader, line, &why)) {
			require_reason(&why);
			break;
		}
	ranking_finish(&ranking);
	require(!ranking.unsettled && isfinite(test.llr));
	for (size_t i = 0; i < ranking.count; i++) {
		struct interval interval = ranking.entrants[i].interval;

		require(isfinite(ranking.entrants[i].elo) &&
		    interval.low >= 0 && interval.low <= interval.high &&
		    interval.high <= 1);
	}
	struct report report = {
	    .ranking = &ranking, .sprt = sprt, .cross = true};

	report_write_table(&out, &report);
	report_write_tsv(&out, &report);
	report_write_csv(&out, &report);
	report_write_json(&out, &report);
	report_write_html(&out, &report);
	require_printable(output_held(&out));
	sprt_close(&test);
	ranking_close(&ranking);
	input_close(&in);
	output_close(&out);
	return 0;
}
