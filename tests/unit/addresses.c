/* --lan chooses among made-up interfaces, so that the test opens no socket. */
#include <arpa/inet.h>
#include <net/if.h>

#include "cardroom/address.h"
#include "check.h"

enum { WIRED = IFF_UP | IFF_RUNNING | IFF_BROADCAST, INTERFACES_MAX = 4 };

struct interface {
	const char *address;
	unsigned flags;
};

static void
check_pick(const char *expected, const struct interface *list)
{
	struct sockaddr_in addresses[INTERFACES_MAX] = {0};
	struct ifaddrs interfaces[INTERFACES_MAX] = {0};
	union address picked;

	for (int i = 0; list[i].address != NULL; i++) {
		addresses[i].sin_family = AF_INET;
		inet_pton(AF_INET, list[i].address, &addresses[i].sin_addr);
		interfaces[i] = (struct ifaddrs){.ifa_next = &interfaces[i + 1],
		    .ifa_flags = list[i].flags,
		    .ifa_addr = (struct sockaddr *)&addresses[i]};
	}
	const char *got = address_pick(interfaces, &picked) ?
	    inet_ntoa(picked.v4.sin_addr) :
	    "none";

	CHECK_THAT(strcmp(got, expected) == 0, "%s, not %s", got, expected);
}

int
main(void)
{
	check_pick("192.168.1.7",
	    (struct interface[]){{"172.17.0.1", WIRED}, {"192.168.1.7", WIRED},
		{"10.0.0.2", WIRED}, {0}});
	check_pick("172.20.10.2",
	    (struct interface[]){{"192.168.122.1", IFF_UP | IFF_BROADCAST},
		{"10.8.0.2", IFF_UP | IFF_RUNNING | IFF_POINTOPOINT},
		{"172.20.10.2", WIRED}, {0}});
	check_pick("none",
	    (struct interface[]){
		{"127.0.0.1", IFF_UP | IFF_RUNNING | IFF_LOOPBACK},
		{"203.0.113.5", WIRED}, {"172.32.0.1", WIRED}, {0}});
	return 0;
}
