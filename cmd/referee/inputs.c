/* Finds the files that a run reads, so that it writes over none of them. */
#include <dirent.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "referee/destination.h"
#include "text/array.h"

/* A device such as /dev/null can serve for two things at once. */
static bool
is_same_file(const struct stat *a, const struct stat *b)
{
	return a->st_dev == b->st_dev && a->st_ino == b->st_ino &&
	    !S_ISCHR(a->st_mode);
}

bool
names_stream(const char *path, int stream)
{
	struct stat file, standard;

	return strcmp(path, "-") == 0 ||
	    (stat(path, &file) == 0 && fstat(stream, &standard) == 0 &&
		is_same_file(&file, &standard));
}

/* Gives the next part of a shell command that could be a path. */
static bool
next_word(const char **command, char word[PATH_MAX])
{
	static const char separators[] = " \t\n;&|()<>=`'\"";
	const char *at = *command + strspn(*command, separators);
	size_t size = strcspn(at, separators);

	*command = at + size;
	strlcpy(word, at, size < PATH_MAX ? size + 1 : PATH_MAX);
	return size > 0;
}

static void
add_input(struct stat **inputs, const char *path)
{
	struct stat file;

	if (path != NULL && stat(path, &file) == 0)
		arrput(*inputs, file);
}

static struct stat *
list_inputs(const struct match_config *config, const struct cli *cli)
{
	struct stat *inputs = NULL, standard;
	char word[PATH_MAX];

	if (fstat(STDIN_FILENO, &standard) == 0)
		arrput(inputs, standard);
	add_input(&inputs, config->deals_path);
	add_input(&inputs, config->entrants_path);
	for (int i = 0; i < arrlen(cli->rule_files); i++)
		add_input(&inputs, cli->rule_files[i]);
	for (int i = 0; i < config->roster.count; i++) {
		const struct roster_player *player = &config->roster.players[i];
		const char *rest = player->command;

		while (player->kind == PLAYER_PROGRAM && next_word(&rest, word))
			add_input(&inputs, word);
	}
	return inputs;
}

static bool
is_listed(const struct stat *inputs, int folder, const char *path)
{
	struct stat file;

	if (fstatat(folder, path, &file, 0) != 0)
		return false;
	for (int i = 0; i < arrlen(inputs); i++)
		if (is_same_file(&inputs[i], &file))
			return true;
	return false;
}

static bool
is_log_of_any(const struct roster *roster, const char *file)
{
	for (int i = 0; i < roster->count; i++)
		if (roster->players[i].kind == PLAYER_PROGRAM &&
		    piped_owns_log(&roster->players[i].name, file))
			return true;
	return false;
}

/* Returns the name of an input that a log could replace, or an empty one. */
static struct quoted
find_logged_input(const struct match_config *config, const struct stat *inputs)
{
	DIR *logs = config->piped.log ? opendir(config->piped.log) : NULL;
	struct quoted found = {""};

	if (logs == NULL)
		return found;
	for (const struct dirent *entry; (entry = readdir(logs)) != NULL;)
		if (is_listed(inputs, dirfd(logs), entry->d_name) &&
		    is_log_of_any(&config->roster, entry->d_name))
			found = quote(span_of(entry->d_name));
	closedir(logs);
	return found;
}

void
inputs_protect(const struct match_config *config, struct cli *cli)
{
	const char *output = config->output_path;

	if (output == NULL && config->piped.log == NULL)
		return;
	struct stat *inputs = list_inputs(config, cli);
	bool overwrites = output != NULL && is_listed(inputs, AT_FDCWD, output);

	add_input(&inputs, output);
	struct quoted log = find_logged_input(config, inputs);

	arrfree(inputs);
	if (overwrites)
		cli_fail(cli, "%s: --output would overwrite this input",
		    quote(span_of(output)).text);
	if (log.text[0] != '\0')
		cli_fail(cli,
		    "%s/%s: --log could overwrite this file, which the run "
		    "uses: name another folder",
		    quote(span_of(config->piped.log)).text, log.text);
}

static bool
is_in_name(char c)
{
	return ascii_letter(c) || ascii_digit(c) || c == '.' || c == '_' ||
	    c == '-';
}

static bool
has_name(const char *text, const char *name)
{
	for (const char *at = text; (at = strstr(at, name)) != NULL; at++)
		if ((at == text || !is_in_name(at[-1])) &&
		    !is_in_name(at[strlen(name)]))
			return true;
	return false;
}

/* A name with no suffix could be any word of the script, so it is let pass. */
static bool
script_has_name(const char *path, const char *name)
{
	char text[INPUT_LINE_MAX];
	struct stat file;

	if (strchr(name, '.') == NULL || stat(path, &file) != 0 ||
	    !S_ISREG(file.st_mode))
		return false;
	int fd = open(path, O_RDONLY);

	if (fd < 0)
		return false;
	ssize_t size = read(fd, text, sizeof(text) - 1);

	close(fd);
	text[size > 0 ? size : 0] = '\0';
	return has_name(text, name);
}

/* Python and Java are given a file's name without its suffix. */
bool
inputs_mention(const struct roster *roster, const char *path)
{
	const char *slash = strrchr(path, '/'),
		   *name = slash ? slash + 1 : path;
	struct span stem = {name, name + strcspn(name, ".")};
	char word[PATH_MAX];

	for (int i = 0; i < roster->count; i++) {
		const char *rest = roster->players[i].command;

		if (roster->players[i].kind != PLAYER_PROGRAM)
			continue;
		if (has_name(rest, name))
			return true;
		while (next_word(&rest, word))
			if (span_equal(span_of(word), stem) ||
			    script_has_name(word, name))
				return true;
	}
	return false;
}
