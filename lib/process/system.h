/* What Linux offers beyond POSIX.  Elsewhere these do nothing. */
#ifndef PROCESS_SYSTEM_H
#define PROCESS_SYSTEM_H

#include <stdbool.h>
#include <sys/types.h>

/* Has this process sent the signal when its parent dies. */
void system_tie_to_parent(int number);

/* Makes this process the parent of any descendant that loses its own. */
void system_adopt_orphans(void);

/* Signals each child of this process that is not in the group. */
void system_signal_strays(pid_t group, int number);

/* The core that this process is on. */
int system_core(void);

/*
 * Keeps this process and its future children on one of the cores that it may
 * use: so many steps round from `core`.  On failure see errno.
 */
bool system_pin(int core, int steps);

#endif
