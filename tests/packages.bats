# What the make targets install.  These tests install nothing.

load common

# Prints the packages that a target asks for, and does none of its other work.
packages_of() {
	mkdir -p .ci tests
	cp "$ROOT/Makefile" .
	cp "$ROOT"/tests/*.mk tests
	lines '#!/bin/sh' "exec '$ROOT/.ci/packages' --list \"\$@\"" >.ci/packages
	chmod +x .ci/packages
	MAKEFLAGS='' make -s "$1" MAKE=true | xargs
}

@test "make demo, test and release-check ask for these packages and no others" {
	local build='gcc libbsd-dev libc6-dev libcsv-dev libedit-dev libmicrohttpd-dev libncurses-dev libqrencode-dev libstb-dev libutf8proc-dev pkg-config'
	local bats='bats bats-assert bats-support'

	assert_equal "$(packages_of demo)" "$build"
	assert_equal "$(packages_of test)" \
		"$build $bats curl jq mawk procps python3 time tmux valgrind"
	assert_equal "$(packages_of release-check)" \
		"$build $bats dpkg-dev gcc-multilib git lintian"
}

# A copy of the script finds no sshd, and has stand-ins for apt-get, sudo and /etc.
@test "openssh-server is announced, and its service barred, before it is installed" {
	sed "s,/usr/sbin/sshd,$PWD/no-sshd,; s,/etc/ssh,$PWD/etc/ssh,g" \
		"$ROOT/.ci/packages" >packages
	mkdir bin
	lines '#!/bin/sh' 'exec "$@"' >bin/sudo
	lines '#!/bin/sh' 'echo "apt-get $* with" etc/ssh/*' >bin/apt-get
	chmod +x bin/*
	PATH=$PWD/bin:$PATH run -0 sh packages integration
	assert_line --index 0 --regexp '^Installing .* openssh-server'
	assert_line --regexp '^apt-get install .* openssh-server .*with etc/ssh/sshd_not_to_be_run$'
}
