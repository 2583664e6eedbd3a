/* The little that a C test needs.  It passes by returning from main. */
#ifndef TESTS_CHECK_H
#define TESTS_CHECK_H

#include <err.h>

/* Ends the test unless the condition holds; the rest is as for printf. */
#define CHECK_THAT(condition, ...)                                          \
	do {                                                                \
		if (!(condition)) {                                         \
			warnx("%s:%d: %s", __FILE__, __LINE__, #condition); \
			errx(1, __VA_ARGS__);                               \
		}                                                           \
	} while (0)

#define CHECK(condition) CHECK_THAT(condition, "failed")

#endif
