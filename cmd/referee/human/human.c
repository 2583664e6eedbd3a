#include "referee/human/human.h"

#include <ctype.h>
#include <stdlib.h>

#include "referee/human/console.h"
#include "referee/human/show.h"
#include "scene/answer.h"
#include "table/builtin.h"

struct human {
	struct seat seat;
	struct console *console;
	struct seat *adviser; /* This bot follows the game, to give hints. */
	struct output text;   /* This has not been shown yet. */
	const struct game_info *info;
	bool table_shown;   /* This round's table is on the screen. */
	struct hand laid;   /* These were on the table when it was shown. */
	struct scene scene; /* This asks the question that is open. */
	struct move_room room;
};

static void
flush(struct human *self, int indent)
{
	console_show(self->console, &self->text, indent);
}

static enum seat_status
join(struct seat *seat, const struct game_info *info, struct seat_fault *fault)
{
	struct human *self = (struct human *)seat;
	struct console *console = self->console;

	if (console->announcer == NULL || console->ordinal != info->ordinal) {
		console->announcer = seat;
		autosave_restart(&console->autosave);
	}
	save_write_seat(&console->autosave.notes, seat->number, SAVED_PERSON);
	console->ordinal = info->ordinal;
	if (!console->greeted)
		output_text(&console->out,
		    "At any question, type help, rules, hint or quit.\n");
	console->greeted = true;
	self->info = info;
	self->table_shown = false;
	self->adviser->number = seat->number;
	return self->adviser->ops->join(self->adviser, info, fault);
}

static void
tell(struct output *out, const struct console *console,
    const struct game_info *info, enum update update, int viewer)
{
	struct scene_event event =
	    scene_event(info->play, update, info->faulted_seat);
	struct scene scene;

	scene_open(&scene, info->play, info->names, viewer);
	scene.you = viewer;
	if (update == UPDATE_ROUND)
		scene_end_round(&scene, info->play);
	show_event(out, &console->display, &scene, &event);
}

/* Where people share the terminal, the end of a round is shown to them all. */
static void
tell_everyone(
    struct console *console, const struct game_info *info, enum update update)
{
	tell(&console->updates, console, info, update, NOBODY);
	if (update != UPDATE_ROUND && update != UPDATE_RESULT)
		return;
	console_clear_for(console, NULL);
	console_show(console, &console->updates, 2);
}

static void
notify(struct seat *seat, const struct game_info *info, enum update update)
{
	struct human *self = (struct human *)seat;
	struct console *console = self->console;

	self->adviser->ops->notify(self->adviser, info, update);
	if (info->replayed)
		return;
	if (update == UPDATE_DEAL)
		self->table_shown = false;
	tell(&self->text, console, info, update, seat->number);
	if (!console->shared)
		flush(self, 2);
	else if (update == UPDATE_ROUND || update == UPDATE_RESULT)
		output_clear(&self->text);
	if (console->shared && console->announcer == seat)
		tell_everyone(console, info, update);
}

/* Waits until this person, and no other, is looking. */
static bool
take_over(struct human *self)
{
	struct console *console = self->console;
	struct span answer;

	if (!console->shared || console->viewer == &self->seat)
		return true;
	console_clear_for(console, NULL);
	output_printf(&console->updates, "\nHand the terminal to %s.\n",
	    self->info->names[self->seat.number].text);
	console_show(console, &console->updates, 2);
	if (!console_ask(console, "Press Enter when ready. ", &answer))
		return false;
	console_clear_for(console, &self->seat);
	self->table_shown = false;
	return true;
}

/* The whole table is shown once a turn, and after that only what changes. */
static void
show_position(struct human *self)
{
	const struct scene *scene = &self->scene;
	const struct state *view = &scene->view;

	output_char(&self->text, '\n');
	if (!self->table_shown ||
	    (view->turn == scene->viewer && !scene->description.mid_turn))
		show_table(&self->text, scene);
	else if (memcmp(&self->laid, &view->laid, sizeof(view->laid)) != 0)
		show_rows(&self->text, scene);
	show_question(&self->text, scene);
	flush(self, SHOW_LABEL_WIDTH);
	self->table_shown = true;
	self->laid = view->laid;
}

static void
give_hint(struct human *self)
{
	const struct moves *legal = self->scene.legal;
	struct move move = legal->list[0];
	struct seat_fault unused;

	if (legal->count > 1)
		self->adviser->ops->choose(
		    self->adviser, self->info, legal, &move, &unused);
	output_text(&self->text, "  Hint: ");
	narrate_typed(&self->text, &self->scene, &move);
	output_char(&self->text, '\n');
}

static void
give_help(struct human *self)
{
	narrate_help(&self->text, &self->scene);
	output_text(&self->text,
	    "  hint             what the computer would do\n"
	    "  table            show the table again\n"
	    "  rules            how the game is played\n"
	    "  quit             stop\n");
}

/* Returns false if the answer is no command, and so may be a move. */
static bool
obey(struct human *self, struct span answer)
{
	if (span_is(answer, "help") || span_is(answer, "?"))
		give_help(self);
	else if (span_is(answer, "rules"))
		narrate_rules_page(&self->text, &self->scene);
	else if (span_is(answer, "hint"))
		give_hint(self);
	else if (span_is(answer, "table")) {
		self->table_shown = false;
		show_position(self);
	} else if (!span_empty(answer))
		return false;
	flush(self, span_is(answer, "rules") ? 0 : 4);
	return true;
}

static struct label
question_of(const struct scene *scene)
{
	struct label question = {"Your move> "};

	if (scene->description.news.text[0] != '\0') {
		const char *verb =
		    game_word(scene->game, &scene->description.offer);

		label_set(&question, "%c%s it? (y, n) ",
		    toupper((unsigned char)*verb), verb + 1);
	}
	return question;
}

static enum seat_status
ask(struct human *self, struct move *move)
{
	const struct scene *scene = &self->scene;
	struct label question = question_of(scene);
	const struct follow_up *follow_up = NULL;
	struct span answer;
	struct move typed;
	struct why why;
	int number;

	while (console_ask(self->console,
	    follow_up != NULL ? follow_up->question : question.text, &answer)) {
		if (follow_up != NULL &&
		    answer_read_follow_up(scene, answer, move)) {
			if ((follow_up = answer_follow_up(scene, move)) == NULL)
				return SEAT_OK;
			continue;
		}
		if (span_empty(answer) && scene->legal->count == 1) {
			*move = scene->legal->list[0];
			return SEAT_OK;
		}
		if (obey(self, answer))
			continue;
		/* A wrong number must not be taken for a card of that rank. */
		if ((follow_up != NULL &&
			span_int(answer, 0, INT_MAX, &number)) ||
		    !answer_read_move(
			scene, answer, &typed, &self->room, &why)) {
			console_complain(self->console,
			    follow_up != NULL ? follow_up->reminder : why.text);
			continue;
		}
		*move = typed;
		if ((follow_up = answer_follow_up(scene, move)) == NULL)
			return SEAT_OK;
	}
	return SEAT_QUIT;
}

static enum seat_status
choose(struct human *self, const struct moves *legal, struct move *move)
{
	/*
	 * A forced pass moves no card, and an offering move has been asked for.
	 */
	*move = legal->list[0];
	if (legal->count == 1 && move->kind & (MOVE_PASSES | MOVE_OFFERS))
		return SEAT_OK;
	if (!take_over(self))
		return SEAT_QUIT;
	output_clear(&self->console->updates);
	console_check_save(self->console, &self->text);
	flush(self, 2);
	scene_open(&self->scene, self->info->play, self->info->names,
	    self->seat.number);
	self->scene.you = self->seat.number;
	scene_ask(&self->scene, legal);
	show_position(self);
	return ask(self, move);
}

/* A game that was read from a record is saved before its first question. */
enum seat_status
human_play(struct table *table)
{
	struct human *self =
	    (struct human *)table->seats[play_actor(&table->play)];
	struct moves legal;
	struct move move;

	if (self->console->autosave.save.path[0] == '\0')
		autosave_write(&self->console->autosave);
	play_moves(&table->play, &legal);
	enum seat_status status = choose(self, &legal, &move);

	if (status == SEAT_OK)
		table_submit(table, &move);
	return status;
}

static void
leave(struct seat *seat)
{
	struct human *self = (struct human *)seat;

	self->adviser->ops->close(self->adviser);
	output_close(&self->text);
	free(self);
}

static const struct seat_ops ops = {
    .join = join, .notify = notify, .close = leave};

struct seat *
human_open(struct console *console)
{
	struct human *self = calloc(1, sizeof(*self));

	if (self == NULL ||
	    (self->adviser = builtin_open(span_of("search"))) == NULL) {
		free(self);
		return NULL;
	}
	self->seat = (struct seat){.ops = &ops, .listens = true};
	self->console = console;
	output_open(&self->text, OUTPUT_MEMORY);
	return &self->seat;
}
