/* Messages and exit. */
#include <errno.h>
#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#include "cli/cli.h"
#include "text/array.h"

static PRINTF_LIKE(4, 0) void print_message(struct cli *cli,
    const struct input *in, long line, const char *format, va_list values)
{
	char text[4096];

	output_flush(&cli->out);
	vsnprintf(text, sizeof(text), format, values);
	if (in == NULL || in->name == NULL)
		fprintf(stderr, "%s: %s\n", getprogname(), text);
	else
		fprintf(stderr, "%s: %s:%ld: %s\n", getprogname(),
		    quote(span_of(in->name)).text, line, text);
}

void
cli_warn(struct cli *cli, const char *format, ...)
{
	va_list values;

	va_start(values, format);
	print_message(cli, NULL, 0, format, values);
	va_end(values);
}

void
cli_warn_at(
    struct cli *cli, const struct input *in, long line, const char *format, ...)
{
	va_list values;

	va_start(values, format);
	print_message(cli, in, line, format, values);
	va_end(values);
}

void
cli_fail(struct cli *cli, const char *format, ...)
{
	va_list values;

	va_start(values, format);
	print_message(cli, NULL, 0, format, values);
	va_end(values);
	cli_exit(cli, STATUS_TROUBLE);
}

void
cli_fail_at(
    struct cli *cli, const struct input *in, long line, const struct why *why)
{
	cli_warn_at(cli, in, line, "%s", why->text);
	cli_exit(cli, STATUS_TROUBLE);
}

void
cli_fail_usage(struct cli *cli, const char *format, ...)
{
	va_list values;

	va_start(values, format);
	print_message(cli, NULL, 0, format, values);
	va_end(values);
	fprintf(stderr, "Try '%s --help'.\n", getprogname());
	cli_exit(cli, STATUS_TROUBLE);
}

void
cli_exit(struct cli *cli, int status)
{
	arrfree(cli->rule_files);
	if (output_flush(&cli->out)) {
		output_close(&cli->out);
		exit(cli->input_cut ? STATUS_TROUBLE : status);
	}
	if (cli->out.error == EPIPE) {
		/* End as any filter does, even if the signal was ignored. */
		signal(SIGPIPE, SIG_DFL);
		raise(SIGPIPE);
	} else
		fprintf(stderr, "%s: standard output: %s\n", getprogname(),
		    strerror(cli->out.error));
	exit(STATUS_TROUBLE);
}
