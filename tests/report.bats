# The report writer that the programs share.

load common

@test "the grid, the JSON emitter and the page shell keep text as text" {
	run "$BUILD/tests/unit/report"
	says 0
}
