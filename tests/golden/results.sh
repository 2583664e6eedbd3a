#!/bin/sh
# Prints what the file `results` pins: how each stored file reads.
set -eu
cd "$(dirname "$0")"

for file in *.record *.sheet; do
	echo "== $file"
	score --format tsv "$file"
done
echo '== eights-to-100.rules'
deal -g eights --rules eights-to-100.rules | grep '^rule'
echo '== contract-rummy.rules'
deal --rules contract-rummy.rules | grep '^rule'
