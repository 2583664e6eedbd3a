#include "cardroom/address.h"

#include <arpa/inet.h>
#include <errno.h>
#include <fcntl.h>
#include <net/if.h>
#include <netdb.h>
#include <stdio.h>
#include <unistd.h>

bool
address_read(const char *text, union address *address, struct why *why)
{
	const char *colon = strrchr(text, ':');
	struct addrinfo *found, wanted = {.ai_socktype = SOCK_STREAM};
	char host[NI_MAXHOST];
	int port;

	if (colon == NULL || colon == text ||
	    !span_int(span_of(colon + 1), 0, UINT16_MAX, &port))
		return why_bad(why,
		    "'%s' is not an address and a port, such as 127.0.0.1:8080",
		    quote(span_of(text)).text);
	int bracket = *text == '[' && colon[-1] == ']';

	snprintf(host, sizeof(host), "%.*s", (int)(colon - text) - 2 * bracket,
	    text + bracket);
	int error = getaddrinfo(host, NULL, &wanted, &found);

	if (error != 0)
		return why_bad(why, "%s: %s", quote(span_of(host)).text,
		    gai_strerror(error));
	memcpy(address, found->ai_addr, found->ai_addrlen);
	freeaddrinfo(found);
	address_set_port(address, port);
	return true;
}

/*
 * Homes mostly use 192.168 or 10, and containers 172.16, so they rank in that
 * order.  Any other address is not private, and has rank 0.
 */
static int
rank_of(struct in_addr address)
{
	uint32_t bits = ntohl(address.s_addr);

	if (bits >> 16 == (192 << 8 | 168))
		return 3;
	if (bits >> 24 == 10)
		return 2;
	return bits >> 20 == (172 << 4 | 16 >> 4);
}

/* A tunnel has no broadcast, and an idle bridge is not running. */
bool
address_pick(const struct ifaddrs *interfaces, union address *address)
{
	const unsigned needed = IFF_UP | IFF_RUNNING | IFF_BROADCAST;
	int best = 0;

	for (const struct ifaddrs *each = interfaces; each != NULL;
	     each = each->ifa_next) {
		struct sockaddr_in own;

		if (each->ifa_addr == NULL ||
		    each->ifa_addr->sa_family != AF_INET ||
		    (each->ifa_flags & needed) != needed)
			continue;
		memcpy(&own, each->ifa_addr, sizeof(own));
		if (rank_of(own.sin_addr) > best) {
			best = rank_of(own.sin_addr);
			address->v4 = own;
		}
	}
	return best > 0;
}

bool
address_of_lan(union address *address, struct why *why)
{
	struct ifaddrs *interfaces;

	if (getifaddrs(&interfaces) != 0)
		return why_bad(why, "%s", strerror(errno));
	bool found = address_pick(interfaces, address);

	freeifaddrs(interfaces);
	return found ||
	    why_bad(why,
		"this machine is on no private network: join the Wi-Fi, or "
		"give an address to --listen");
}

static bool
is_v4(const union address *address)
{
	return address->any.sa_family == AF_INET;
}

static socklen_t
size_of(const union address *address)
{
	return is_v4(address) ? sizeof(address->v4) : sizeof(address->v6);
}

bool
address_is_loopback(const union address *address)
{
	return is_v4(address) ?
	    ntohl(address->v4.sin_addr.s_addr) >> 24 == IN_LOOPBACKNET :
	    IN6_IS_ADDR_LOOPBACK(&address->v6.sin6_addr);
}

int
address_port(const union address *address)
{
	return ntohs(
	    is_v4(address) ? address->v4.sin_port : address->v6.sin6_port);
}

void
address_set_port(union address *address, int port)
{
	*(is_v4(address) ? &address->v4.sin_port : &address->v6.sin6_port) =
	    htons((uint16_t)port);
}

int
address_listen(union address *address, struct why *why)
{
	int fd = socket(address->any.sa_family, SOCK_STREAM, 0), yes = 1;
	socklen_t size = size_of(address);

	if (fd >= 0 && fcntl(fd, F_SETFD, FD_CLOEXEC) == 0 &&
	    setsockopt(fd, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof(yes)) == 0 &&
	    bind(fd, &address->any, size) == 0 && listen(fd, SOMAXCONN) == 0 &&
	    getsockname(fd, &address->any, &size) == 0)
		return fd;
	why_set(why, NULL, "cannot listen on port %d: %s",
	    address_port(address), strerror(errno));
	if (fd >= 0)
		close(fd);
	return -1;
}

/* A link cannot lead to "every address", so it names a useful one of them. */
void
address_write_url(struct output *out, const union address *address)
{
	union address shown = *address;
	char host[NI_MAXHOST] = "";
	struct why unused;
	bool every = is_v4(address) ?
	    address->v4.sin_addr.s_addr == htonl(INADDR_ANY) :
	    IN6_IS_ADDR_UNSPECIFIED(&address->v6.sin6_addr);

	if (every && !address_of_lan(&shown, &unused))
		address_read("127.0.0.1:0", &shown, &unused);
	getnameinfo(&shown.any, size_of(&shown), host, sizeof(host), NULL, 0,
	    NI_NUMERICHOST);
	output_printf(out, is_v4(&shown) ? "http://%s:%d" : "http://[%s]:%d",
	    host, address_port(address));
}
