/* referee: plays bots and people against each other. */
#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdlib.h>
#include <unistd.h>

#include "cli/progress.h"
#include "process/signals.h"
#include "referee/destination.h"
#include "referee/faults.h"
#include "referee/match.h"
#include "referee/options.h"

/*
 * Opens /dev/null on each closed standard descriptor, so that a bot's pipe
 * cannot take its number.  Standard output is opened read-only, so that writing
 * to it still fails.
 */
static void
fill_descriptors(void)
{
	for (int fd = STDIN_FILENO; fd <= STDERR_FILENO; fd++)
		if (fcntl(fd, F_GETFD) < 0)
			open("/dev/null",
			    fd == STDERR_FILENO ? O_WRONLY : O_RDONLY);
}

/* Messages are never shortened, because they hold commands to be pasted. */
static void
print_diagnostics(struct span diagnostics)
{
	struct output errors;
	struct span line;

	output_open(&errors, OUTPUT_MEMORY);
	while (span_cut(&diagnostics, '\n', &line)) {
		if (*line.at != ' ')
			output_printf(&errors, "%s: ", getprogname());
		output_span(&errors, (struct span){line.at, line.end + 1});
	}
	stderr_write(output_held(&errors));
	output_close(&errors);
}

/* Counts the faults, and reports those that are new. */
static void
print_faults(
    struct span notes, struct fault_counts *faults, struct progress *progress)
{
	struct fault_note note;

	while (!span_empty(notes)) {
		memcpy(&note, notes.at, sizeof(note));
		notes.at += sizeof(note) + note.size;
		if (!fault_counts_add(faults, &note))
			continue;
		progress_erase(progress);
		print_diagnostics(
		    (struct span){notes.at - note.size, notes.at});
	}
}

/* Returns the number of games that were skipped or printed. */
static uint64_t
print_chunks(struct destination *destination, const struct match_config *config,
    struct match *match, struct fault_counts *faults)
{
	uint64_t played = config->skip;
	struct progress progress;
	bool on_terminal = isatty(destination->out->fd);

	progress_open(&progress,
	    config->roster.people == 0 && !config->roster.stdio, config->skip,
	    config->deals ? 0 : schedule_games(config));
	for (const struct report_chunk *chunk; (chunk = match_next(match));) {
		if (on_terminal || chunk->report.diagnostics_size > 0)
			progress_erase(&progress);
		if (!destination_write(destination, chunk_output(chunk)))
			break;
		print_faults(chunk_faults(chunk), faults, &progress);
		print_diagnostics(chunk_diagnostics(chunk));
		played += chunk->report.games;
		progress_show(&progress, played);
	}
	progress_erase(&progress);
	return played;
}

static void
print_summary(const struct match_config *config, const struct match *match,
    const struct fault_counts *faults)
{
	uint64_t deals = match->queue.deals_read;
	struct output text;

	output_open(&text, OUTPUT_MEMORY);
	if (config->count_given && deals > 0 && deals < config->count)
		output_printf(&text,
		    "warning: -n asks for %" PRIu64
		    " deals, but %s has only %" PRIu64 "\n",
		    config->count, quote(span_of(config->deals->name)).text,
		    deals);
	fault_counts_write(faults, &text, config->piped.log != NULL);
	print_diagnostics(output_held(&text));
	output_close(&text);
}

static void
print_resume(const struct referee_options *options, const struct cli *cli,
    uint64_t played)
{
	struct output note;

	output_open(&note, OUTPUT_MEMORY);
	output_printf(&note,
	    "stopped after %" PRIu64 " game%s; to resume:", played,
	    played == 1 ? "" : "s");
	options_write_resume(options, cli, played, &note);
	output_char(&note, '\n');
	print_diagnostics(output_held(&note));
	output_close(&note);
}

/* Tells whether the run has ended because @stdio closed a stream. */
static bool
has_stdio_left(const struct match *match, const struct match_config *config)
{
	return match->state == MATCH_QUIT && config->roster.stdio &&
	    !signals_stop();
}

/*
 * After a signal the state may be MATCH_OUTPUT_CLOSED, because the same signal
 * can end the output's reader first.
 */
static bool
is_cut_short(const struct match *match)
{
	return match->state == MATCH_QUIT || match->state == MATCH_FAILED ||
	    (signals_stop() && match->state != MATCH_DONE);
}

static int
status_of(
    const struct match *match, const struct match_config *config, bool faulted)
{
	if (match->state == MATCH_DONE || has_stdio_left(match, config) ||
	    (match->state == MATCH_QUIT && config->roster.people > 0))
		return faulted ? STATUS_NO : STATUS_YES;
	return STATUS_TROUBLE;
}

int
main(int argc, char *argv[])
{
	struct cli cli;
	struct referee_options options;
	const struct match_config *config = &options.config;
	struct destination destination;
	struct match match;
	struct fault_counts faults;

	fill_descriptors();
	options_read(&options, &cli, argc, argv);
	destination_open(&destination, config, &cli);
	/* A record shows every card, so people must not see it. */
	if (config->roster.people > 0 && config->print_mode == PRINT_RECORDS &&
	    isatty(destination.out->fd))
		options.config.print_mode = PRINT_NOTHING;
	if (!fault_counts_open(&faults, &config->roster))
		cli_fail(&cli, "out of memory");
	signals_catch();
	match_open(&match, config, &destination.out->fd);
	uint64_t played = print_chunks(&destination, config, &match, &faults);

	match_close(&match);
	if (match.state == MATCH_OUTPUT_CLOSED)
		destination.out->error = EPIPE;
	if (destination.out->error != EPIPE || signals_stop())
		print_summary(config, &match, &faults);
	if (match.state == MATCH_FAILED)
		cli_warn(&cli, "%s", match.why.text);
	if (is_cut_short(&match) && config->roster.people == 0 &&
	    !has_stdio_left(&match, config))
		print_resume(&options, &cli, played);
	int status = status_of(&match, config, faults.total > 0);

	fault_counts_close(&faults);
	options_close(&options, &cli);
	if (signals_stop()) {
		/* Dying by the signal makes a calling shell's loop stop too. */
		signal(signals_stop(), SIG_DFL);
		raise(signals_stop());
	}
	destination_close(&destination, &cli);
	cli_exit(&cli, status);
}
