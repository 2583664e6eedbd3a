#!/bin/sh
# The smallest bot: it answers each `go` with the first move that is listed.
#     referee 'sh first.sh' @random

while read -r word moves; do
	if [ "$word" = go ]; then
		echo "${moves%%;*}"
	fi
done
