/*
 * The seat of a program that drives the referee.  It gets the protocol on this
 * process's standard output, replies on its standard input, and has no time
 * limit.
 */
#ifndef REFEREE_STDIO_SEAT_H
#define REFEREE_STDIO_SEAT_H

#include "table/seat.h"

/*
 * There is only one such program, so every call returns the same seat.  The
 * program is greeted once, however often the seat is closed and opened.
 */
struct seat *stdio_seat_open(void);

#endif
