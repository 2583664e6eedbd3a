/*
 * A yardstick: N questions and answers over pipes, with two children in turn
 * and a deadline on each answer.  No referee can do less.
 */
#include <err.h>
#include <poll.h>
#include <stdlib.h>
#include <unistd.h>

enum { QUESTION = 128, ANSWER = 8, DEADLINE_MS = 2000 };

struct child {
	int ask;
	struct pollfd hear;
};

static struct child
start_child(void)
{
	int questions[2], answers[2];
	char text[QUESTION];

	if (pipe(questions) != 0 || pipe(answers) != 0)
		err(2, "pipe");
	if (fork() != 0)
		return (struct child){questions[1], {answers[0], POLLIN, 0}};
	close(questions[1]);
	while (read(questions[0], text, QUESTION) > 0 &&
	    write(answers[1], text, ANSWER) == ANSWER)
		continue;
	_exit(0);
}

int
main(int argc, char *argv[])
{
	struct child children[2];
	char text[QUESTION] = {0};
	long trips = argc > 1 ? strtol(argv[1], NULL, 10) : 1;

	children[0] = start_child();
	children[1] = start_child();
	for (long trip = 0; trip < trips; trip++) {
		struct child *child = &children[trip % 2];

		if (write(child->ask, text, QUESTION) != QUESTION ||
		    poll(&child->hear, 1, DEADLINE_MS) != 1 ||
		    read(child->hear.fd, text, QUESTION) != ANSWER)
			errx(2, "no answer");
	}
}
