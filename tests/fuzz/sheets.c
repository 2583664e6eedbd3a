/* This target reads any input that score takes, and writes it in one format. */
#include "fuzz.h"
#include "score/read/read.h"
#include "score/write/writer.h"

static bool
take_hand(void *writer, int points, struct why *why)
{
	return writer_add_hand(writer, points, why);
}

static bool
take_game(void *writer, const struct scorecard *scores, struct why *why)
{
	return writer_add_game(writer, scores, why);
}

static void
take_warning(void *writer, long line, const char *text)
{
	(void)writer;
	(void)line;
	require_printable(span_of(text));
}

int
LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	static const struct writer_format *const formats[] = {
	    &writer_terminal, &writer_tsv, &writer_json, &writer_html};
	struct span text = span_of_data(data, size);
	unsigned options = take_byte(&text);
	struct setup setup = {.game = options & 4 ? games[1] : NULL};
	struct output out;
	struct input in;
	struct writer writer = {.out = &out,
	    .format = options & 8 ?
		(options & 1 ? &writer_spreadsheet : &writer_csv) :
		formats[options & 3]};
	struct score_listener listener = {
	    &writer, take_hand, take_game, take_warning, NULL};
	struct source source = {.in = &in,
	    .setup = &setup,
	    .listener = &listener,
	    .spreadsheet = {options & 16 ? "Ann,Bob" : NULL,
		(enum cell_meaning)((options >> 5) % CELL_MEANINGS)}};

	output_open(&out, OUTPUT_MEMORY);
	input_open_bytes(&in, "fuzz", text);
	if (read_scores(&source))
		writer_end(&writer);
	else
		require_reason(&source.why);
	/* CSV may end its lines in CRLF. */
	if (!(options & 8))
		require_printable(output_held(&out));
	writer_free(&writer);
	input_close(&in);
	output_close(&out);
	return 0;
}
