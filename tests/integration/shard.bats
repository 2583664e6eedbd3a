#!/usr/bin/env bats
# The script that shares a match among machines, here and through an sshd.
# shellcheck disable=SC2154 # bats sets $stderr

load ../referee

MATCH=(-g eights --paired --timeout 60 --names "{},it's")

# Shards a match of 25 deals, with these options for the script.
shard() {
	PARALLEL_HOME=$PWD/parallel REFEREE=$BUILD/bin/referee timeout 120 \
	    "$EXAMPLES/shard.sh" "$@" work 7 25 10 "${MATCH[@]}" "$BOT" @random
}

equals_one_run() {
	referee --results -s 7 -n 25 "${MATCH[@]}" "$BOT" @random >whole || (($? == 1))
	cmp whole work/results
	assert_equal "$output" "$(standings whole)"
}

# One shard's bot hangs, and that shard's referee is killed.  A second run then
# plays that shard alone.
survives_a_kill() {
	cat >bot <<-'EOF'
		if mkdir once 2>/dev/null; then
			echo $$ >hanging
			exec sleep 600
		fi
		exec ./first
	EOF
	BOT='sh bot'
	launch shard "$@"
	eventually test -s hanging
	# Above a bot are its supervisor, the worker and the referee.
	victim=$(<hanging)
	for _ in 1 2 3; do
		victim=$(($(ps -o ppid= -p "$victim")))
	done
	assert_equal "$(ps -o comm= -p "$victim")" referee
	kill -KILL "$victim"
	finish
	assert_equal "$status" 2
	grep -q 'run this again' err
	[ ! -e work/results ]
	run -0 --separate-stderr shard "$@"
	equals_one_run
	assert_equal "$(tail -n +2 work/joblog | wc -l)" 4
}

# Sets $LOGIN to an ssh command that starts its own sshd at the other end of a
# pipe, so that no port is opened.
make_login() {
	ssh-keygen -qt ed25519 -N '' -f host-key
	ssh-keygen -qt ed25519 -N '' -f user-key
	cat >sshd_config <<-EOF
		HostKey $PWD/host-key
		AuthorizedKeysFile $PWD/user-key.pub
		AuthenticationMethods publickey
		StrictModes no
		PidFile none
		SetEnv STARTED_BY=$STARTED_BY HOME=$PWD/home
	EOF
	cat >ssh_config <<-EOF
		ProxyCommand /usr/sbin/sshd -i -E $PWD/sshd.log -f $PWD/sshd_config
		IdentityFile $PWD/user-key
		IdentitiesOnly yes
		IdentityAgent none
		UserKnownHostsFile $PWD/known_hosts
		BatchMode yes
	EOF
	echo "127.0.0.1 $(<host-key.pub)" >known_hosts
	mkdir home
	# Run by root, sshd needs the empty folder that its service would make.
	((EUID != 0)) || mkdir -p /run/sshd
	LOGIN="2/ssh -F $PWD/ssh_config 127.0.0.1"
}

@test "local shards merge into the one-process run's results, faults and all" {
	BOT='./unruly exit'
	MATCH+=(--rule cards=20)
	run -0 --separate-stderr shard
	equals_one_run
	grep -q crash whole
	complains 'crash fault by'
}

@test "shards agree with one run on a mixed seating" {
	BOT=./first
	MATCH=(-g eights --paired --timeout 60 @greedy @random @random)
	run -0 --separate-stderr shard
	equals_one_run
}

@test "a local shard that is killed is played again" {
	survives_a_kill
}

@test "so is one that runs through ssh" {
	make_login
	survives_a_kill -S "$LOGIN"
	assert_equal "$(grep -c 'ssh.-F' work/joblog)" 4
	grep -q 'Accepted publickey' sshd.log
}

@test "a folder holds one match" {
	BOT=./first
	run -0 shard
	BOT=./starter
	run -2 shard
	assert_output --partial 'work holds another match'
	run -2 "$EXAMPLES/shard.sh" work 7 25 0 @random @random
	assert_output --partial usage:
}

@test "a bad option is shown once, and the corrected command then runs" {
	BOT=--typo
	run -2 --separate-stderr shard
	assert_equal "$(grep -c 'unknown or ambiguous option --typo' <<<"$stderr")" 1
	complains 'no game was played'
	BOT=./first
	run -0 --separate-stderr shard
	equals_one_run
}
