"""Times a move's way to the other 11 seats and to 50 onlookers.

A hint is asked for before each move, so one is always being worked out.  This
prints the median and the longest time until the last of them has its scene,
and the median for syncing the same record twice, all in milliseconds.
"""

import json
import os
import statistics
import time

from client import ONLOOKER, Room, finish, saved_games

MOVES = 200


def time_move(room, scene):
    step, mover = scene["step"], scene["viewer"]
    others = [seat for seat in room.seats if seat != mover] + 50 * [ONLOOKER]
    waiting = [room.start_request(f"{room.path(viewer)}/scene?after={step}")
               for viewer in others]
    finish(room.start_request(room.path(mover) + "/scene"))
    room.post(mover, "/hint")
    start = time.perf_counter()
    move = room.start_request(f"{room.path(mover)}/move?step={step}",
                              scene["legal"][-1])
    texts = [connection.getresponse().read() for connection in waiting]
    elapsed = time.perf_counter() - start
    assert finish(move).status == 200
    assert all(json.loads(text)["step"] > step for text in texts)
    for connection in waiting:
        connection.close()
    return 1000 * elapsed


def time_disk():
    with open(saved_games()[-1], "rb") as file:
        record = file.read()
    start = time.perf_counter()
    for _ in range(2):
        with open("probe", "wb", buffering=0) as file:
            file.write(record)
            os.fsync(file.fileno())
    return 1000 * (time.perf_counter() - start)


room = Room("-s 1 --people 12 --offer-time 600".split(), 12)
moves, disks = [], []
while len(moves) < MOVES:
    scenes = (room.scene(seat) for seat in room.seats)
    moves.append(time_move(room, next(s for s in scenes if s["legal"])))
    disks.append(time_disk())
room.stop()
print(statistics.median(moves), max(moves), statistics.median(disks))
