#!/bin/sh
# Runs a bot with bubblewrap, in its own folder.  It can read that and the
# system's programs, write only a small /tmp of its own, and reach no network
# and no other process.  See deckhand-protocol(7).
set -eu

if [ $# -lt 2 ]; then
	echo "usage: ${0##*/} FOLDER COMMAND [ARGUMENT...]" >&2
	exit 2
fi
folder=$1
shift

# Debian reaches awk and java through /etc, where Java's settings are too.
set -- -- "$@"
for path in /usr /bin /lib /lib64 /etc/alternatives /etc/java-*; do
	set -- --ro-bind-try "$path" "$path" "$@"
done

exec bwrap --unshare-all --die-with-parent --new-session --cap-drop ALL \
    --clearenv --setenv PATH /usr/local/bin:/usr/bin:/bin \
    --proc /proc --dev /dev --size 67108864 --tmpfs /tmp \
    --ro-bind "$folder" /bot --chdir /bot "$@"
