/* Where the room listens, and how its links start. */
#ifndef CARDROOM_ADDRESS_H
#define CARDROOM_ADDRESS_H

#include <ifaddrs.h>
#include <netinet/in.h>

#include "text/output.h"

union address {
	struct sockaddr any;
	struct sockaddr_in v4;
	struct sockaddr_in6 v6;
};

/* Reads ADDRESS:PORT, where an address of IPv6 is in brackets. */
bool address_read(const char *text, union address *address, struct why *why);

/* Gives this machine's address on a private network, with port 0. */
bool address_of_lan(union address *address, struct why *why);

/* Does the same among some interfaces, and returns false if none will do. */
bool address_pick(const struct ifaddrs *interfaces, union address *address);

bool address_is_loopback(const union address *address);
int address_port(const union address *address);
void address_set_port(union address *address, int port);

/* Returns a socket that listens, and fills in its port.  A failure gives -1. */
int address_listen(union address *address, struct why *why);

/* Writes such as "http://192.168.1.7:8080". */
void address_write_url(struct output *out, const union address *address);

#endif
