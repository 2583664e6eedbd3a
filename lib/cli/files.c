#include "cli/files.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

void
cli_open_input(struct cli *cli, struct input *in, const char *path)
{
	bool standard = strcmp(path, "-") == 0;
	int fd = standard ? STDIN_FILENO : open(path, O_RDONLY | O_CLOEXEC);

	if (fd < 0)
		cli_fail(
		    cli, "%s: %s", quote(span_of(path)).text, strerror(errno));
	input_open(in, standard ? "stdin" : path, fd);
	in->tied = &cli->out;
}

void
cli_close_input(struct cli *cli, struct input *in)
{
	if (in->failed)
		cli_fail_at(cli, in, in->line, &in->why);
	if (in->cut)
		cli_warn_at(cli, in, in->line, "%s", in->why.text);
	cli->input_cut |= in->cut;
	if (in->fd > STDIN_FILENO)
		close(in->fd);
	input_close(in);
}

void
cli_check_event(struct cli *cli, const struct input *in,
    const struct replay *replay, enum event event)
{
	if (event == EVENT_BAD)
		cli_fail_at(cli, in, replay->line, &replay->why);
	if (event != EVENT_REFUSED)
		return;
	cli_warn_at(cli, in, replay->line, "illegal %s: %s", replay->why.code,
	    replay->why.text);
	cli_exit(cli, STATUS_NO);
}

void
cli_note_round(struct cli *cli, const struct replay *replay)
{
	if (replay->round_assumed)
		cli_warn(cli,
		    "note: this is taken to be round %d; -r names another",
		    replay->play.state.round);
}

void
cli_read_files(struct cli *cli, cli_reader *reader, void *context)
{
	struct input in;

	for (int i = 0; i == 0 || i < cli->operand_count; i++) {
		cli_open_input(
		    cli, &in, cli->operand_count ? cli->operands[i] : "-");
		in.defers_cut = true;
		reader(cli, &in, context);
		cli_close_input(cli, &in);
	}
}

void
cli_join_operands(const struct cli *cli, struct output *line)
{
	for (int i = 0; i < cli->operand_count; i++) {
		if (i > 0)
			output_char(line, ' ');
		output_text(line, cli->operands[i]);
	}
}

bool
cli_names_file(const char *path)
{
	struct stat status;

	return strcmp(path, "-") == 0 ||
	    (stat(path, &status) == 0 && !S_ISDIR(status.st_mode));
}

static bool
any_names_file(const struct cli *cli)
{
	for (int i = 0; i < cli->operand_count; i++)
		if (cli_names_file(cli->operands[i]))
			return true;
	return false;
}

/* Tells whether the word starts with a folder or has a suffix such as .txt. */
static bool
looks_like_path(const char *word)
{
	const char *dot = strrchr(word, '.');

	return (*word == '/' && ascii_letter(word[1])) ||
	    (dot != NULL && (ascii_letter(dot[1]) || dot[1] == '/'));
}

static void
warn_if_ambiguous(struct cli *cli, bool cards)
{
	const char *word = cli->operands[0];
	struct quoted name = quote(span_of(word));

	if (cards && cli->operand_count == 1 && cli_names_file(word))
		cli_warn(cli, "reading '%s' as cards; for the file, write ./%s",
		    name.text, name.text);
	else if (!cards && looks_like_path(word))
		cli_warn(cli, "there is no file %s, so reading it as cards",
		    name.text);
}

void
cli_read_cards_or_files(struct cli *cli, cli_card_test *are_cards,
    cli_reader *reader, void *context)
{
	struct output line;
	struct input in;

	output_open(&line, OUTPUT_MEMORY);
	cli_join_operands(cli, &line);
	bool cards = cli->operand_count > 0 && are_cards(output_held(&line));

	if (cards || (cli->operand_count > 0 && !any_names_file(cli))) {
		if (span_empty(span_trim(span_uncomment(output_held(&line)))))
			cli_fail_usage(
			    cli, "the operands are empty: give cards or files");
		warn_if_ambiguous(cli, cards);
		input_open_bytes(&in, NULL, output_held(&line));
		reader(cli, &in, context);
		cli_close_input(cli, &in);
	} else
		cli_read_files(cli, reader, context);
	output_close(&line);
}
