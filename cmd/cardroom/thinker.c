#include "cardroom/thinker.h"

#include <err.h>
#include <errno.h>
#include <signal.h>
#include <unistd.h>

#include "cli/cli.h"

/* A search keeps its lists of moves on the stack. */
enum { STACK_SIZE = 8 << 20 };

static void *
run(void *argument)
{
	struct thinker *thinker = argument;

	thinker->work(thinker->context);
	thinker->done = true;
	if (write(thinker->bell, "", 1) < 0)
		err(STATUS_TROUBLE, "a thread cannot report");
	return NULL;
}

/* The thread blocks every signal, so that they all wake the server. */
void
thinker_start(
    struct thinker *thinker, void (*work)(void *), void *context, int bell)
{
	pthread_attr_t attributes;
	sigset_t all, before;

	*thinker = (struct thinker){
	    .busy = true, .work = work, .context = context, .bell = bell};
	pthread_attr_init(&attributes);
	pthread_attr_setstacksize(&attributes, STACK_SIZE);
	sigfillset(&all);
	pthread_sigmask(SIG_BLOCK, &all, &before);
	errno = pthread_create(&thinker->thread, &attributes, run, thinker);
	if (errno != 0)
		err(STATUS_TROUBLE, "a thread cannot start");
	pthread_sigmask(SIG_SETMASK, &before, NULL);
	pthread_attr_destroy(&attributes);
}

bool
thinker_collect(struct thinker *thinker)
{
	if (!thinker->busy || !thinker->done)
		return false;
	thinker_finish(thinker);
	return true;
}

void
thinker_finish(struct thinker *thinker)
{
	if (thinker->busy)
		pthread_join(thinker->thread, NULL);
	thinker->busy = false;
}
