#!/usr/bin/env bash
# Shares a match among machines with GNU parallel, and prints its standings.
# Run it again to play only the shards that did not finish.  See referee(1).
set -euo pipefail

usage() {
	echo "usage: ${0##*/} [-S SSHLOGIN]... DIR SEED GAMES SHARD ARGUMENT..." >&2
	echo "Plays GAMES in shards of SHARD games; referee gets the ARGUMENTs." >&2
	exit 2
}

hosts=()
while getopts S: option; do
	[[ $option == S ]] || usage
	hosts+=(--sshlogin "$OPTARG" --workdir .)
done
shift $((OPTIND - 1))
[[ $# -gt 4 && "$2 $3 $4" =~ ^[0-9]+( [1-9][0-9]{0,17}){2}$ ]] || usage
dir=$1 games=$3 size=$4
match=("${REFEREE:-${PROGRAM_PREFIX-}referee}" --results -s "$2" "${@:5}")

# Status 1 is a bot's fault, which is a result like any other.
commands() {
	for ((from = 1; from <= games; from += size)); do
		printf '%s --from %d -n %d || [ $? = 1 ]\n' "${match[*]@Q}" \
		    "$from" $((games - from < size ? games - from + 1 : size))
	done
}

shards=$(((games + size - 1) / size))

has_games() {
	for ((shard = 1; shard <= shards; shard++)); do
		[[ ! -s $dir/$shard ]] || return 0
	done
	return 1
}

mkdir -p -- "$dir"
[[ -s $dir/commands ]] || commands >"$dir/commands"
if ! commands | cmp -s -- - "$dir/commands"; then
	echo "${0##*/}: $dir holds another match" >&2
	exit 2
fi

# parallel cannot read its own log if a login, such as "ssh -p 22 ash", has spaces.
if [[ -s $dir/joblog ]]; then
	awk -F '\t' -v OFS='\t' '{ gsub(/ /, "_", $2) } 1' <"$dir/joblog" >"$dir/mended"
	mv -- "$dir/mended" "$dir/joblog"
fi

# Each shard's results are kept in a file that is named by its number.
status=0
parallel "${hosts[@]}" --joblog "$dir/joblog" --resume-failed \
    --results "$dir/{#}" <"$dir/commands" >/dev/null || status=$?

# What the referee said is shown, but not again for each shard that says the same.
said=
for ((shard = 1; shard <= shards; shard++)); do
	[[ -s $dir/$shard.err ]] || continue
	text=$(<"$dir/$shard.err")
	[[ $text == "$said" ]] || printf '%s\n' "$text" >&2
	said=$text
done

if ((status != 0)); then
	if has_games; then
		echo "${0##*/}: not every shard finished; run this again to resume" >&2
	else
		# There is nothing to resume, so the folder is free for a corrected command.
		rm -f -- "$dir/commands" "$dir/joblog"
		echo "${0##*/}: no game was played" >&2
	fi
	exit 2
fi

for ((shard = 1; shard <= shards; shard++)); do
	cat -- "$dir/$shard"
done >"$dir/results"
"${PROGRAM_PREFIX-}standings" -- "$dir/results"
