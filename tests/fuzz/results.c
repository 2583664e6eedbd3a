/* Result lines, through to the standings, which are always finite. */
#include <math.h>

#include "fuzz.h"
#include "standings/read.h"
#include "standings/report.h"

int
LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	struct span text = span_of_data(data, size);
	struct sprt test, *sprt = take_byte(&text) & 1 ? &test : NULL;
	struct tally tally;
	struct output out;
	struct input in;
	struct why why;

	output_open(&out, OUTPUT_MEMORY);
	input_open_bytes(&in, "fuzz", text);
	tally_open(&tally);
	sprt_open(&test, &(struct name){1, "a"}, (const double[]){0, 200});
	if (!standings_read(&in, &tally, NULL, sprt, &why))
		require_reason(&why);
	require(tally_rank(&tally) && isfinite(test.ratio));
	for (size_t i = 0; i < tally.count; i++) {
		struct interval interval = tally.standings[i].interval;

		require(isfinite(tally.standings[i].elo) && interval.low >= 0 &&
		    interval.low <= interval.high && interval.high <= 1);
	}
	report_table(&out, &tally, sprt);
	report_json(&out, &tally, sprt);
	report_tsv(&out, &tally);
	require_printable(output_held(&out));
	sprt_close(&test);
	tally_close(&tally);
	input_close(&in);
	output_close(&out);
	return 0;
}
