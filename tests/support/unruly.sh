#!/bin/sh
# unruly.sh COMMAND [EACH]: a bot that makes the first listed move, $move.
# In place of its second move it runs COMMAND, and before the rest EACH.

asked=0
while read -r word moves; do
	[ "$word" = go ] || continue
	move=${moves%%;*}
	asked=$((asked + 1))
	if [ "$asked" = 3 ]; then
		eval "$1"
	else
		eval "${2-}"
		echo "$move"
	fi
done
