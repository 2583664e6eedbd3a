"""The tests of cardroom over HTTP.  The argument names the one to run."""

import json
import os
import random
import re
import select
import shutil
import stat
import sys
import time

from client import ONLOOKER, Room, finish, output_of, saved_games

SEED = "918273645546"
CARD = re.compile(r"\b(?:[2-9TJQKA][CDHS]|XX)\b")
MEMBERS = set("""step asked version game title rules house_rules viewer scoring
    wilds round goal by_rank outcome over seats hands stock pile rows turn next
    offer need question legal choices events offer_ms people sheet hints hint
    costliest saved""".split())


def open_room(options, people):
    """An offer lasts long, so that no test has to race it."""
    return Room(["-s", SEED, "--people", str(people), "--offer-time", "600",
                 *options.split()], people)


def pick(legal, luck):
    for verb in "down", "add", "play":
        for move in legal:
            if move.startswith(verb):
                return move
    return "pass" if "buy" in legal and luck.random() < 0.8 else luck.choice(
        legal)


def play(room, done=lambda scene: scene["over"], hear=lambda *_: None):
    """Answers for every person, and passes each reply to `hear`."""
    luck = random.Random(1)
    while True:
        scenes = []
        for viewer in ONLOOKER, *room.seats:
            reply = room.request(viewer, "/scene")
            hear(viewer, reply)
            scenes.append(json.loads(reply.text))
        if done(scenes[-1]):
            return scenes[-1]
        asked = [scene for scene in scenes if scene["legal"]]
        if asked:
            scene = luck.choice(asked)
            reply = room.request(scene["viewer"],
                                 f"/move?step={scene['step']}",
                                 pick(scene["legal"], luck))
            assert reply.status == 200, reply
            assert list(json.loads(reply.text)) == ["step"]
        elif not scenes[-1]["over"]:
            room.scene(ONLOOKER, f"?after={scenes[0]['step']}")


def moves_saved():
    with open(saved_games()[-1], encoding="utf-8") as file:
        return [line.split()[:2] for line in file if line[0].isdigit()]


def views_of(viewer):
    """Lists each position of the saved game, with the cards seen by then."""
    views, seen, last_round = [], set(), None
    rows = output_of("replay", "-f", "json", saved_games()[-1])
    for line in rows.splitlines():
        row = json.loads(line)
        position = row["position"]
        if row["round"] != last_round:
            seen, last_round = set(), row["round"]
        hand = position["hands"][viewer - 1]["cards"] if viewer else []
        seen = seen | {*hand, *position["pile"]["cards"]} | {
            card for meld in position["rows"]
            for card in CARD.findall(meld["text"])}
        views.append(((position["turn"], position["stock"]["size"],
                       position["pile"]["cards"][:1], hand,
                       [each["size"] for each in position["hands"]]), seen))
    return views


def check_scenes(room, viewer, replies):
    views = views_of(viewer)
    secrets = [link[-32:] for link in room.links]
    for reply in replies:
        scene = json.loads(reply.text)
        assert set(scene) <= MEMBERS
        for secret in SEED, *secrets:
            assert secret not in reply.text + str(reply.headers)
        assert scene["over"] or scene["costliest"] is None
        if scene["outcome"]:
            assert not any(hand["hidden"] for hand in scene["hands"])
            continue
        hands = scene["hands"]
        shown = (scene["turn"], scene["stock"],
                 [scene["pile"]["top"]] if scene["pile"]["top"] else [],
                 [card for hand in hands for card in hand["cards"]],
                 [len(hand["cards"]) + hand["hidden"] for hand in hands])
        while views[0][0] != shown:
            del views[0]
        # These name cards that the rules, or the seat's own hand, suggest.
        for member in "wilds", "need", "rules", "house_rules":
            del scene[member]
        text = re.sub(r'"stands_for": \[.*?\]|=\w\w?', "", json.dumps(scene))
        text = re.sub(r'"( as | for |=)", {"card": "\w+"}', "", text)
        assert set(CARD.findall(text)) <= views[0][1], (viewer, text)


def whole_game(options):
    room = open_room(options, 2)
    heard = {viewer: [] for viewer in (ONLOOKER, *room.seats)}
    for page in "/record", "/replay":
        assert room.request(1, page).status == 403
    scene = play(room, hear=lambda viewer, reply: heard[viewer].append(reply))
    for viewer, replies in heard.items():
        check_scenes(room, viewer, replies)
    record = room.request(ONLOOKER, "/record").text
    output_of("validate-move", "-q", text=record)
    places = re.findall(r":(\d+):", record.splitlines()[-1])
    assert [seat["place"] for seat in scene["seats"]] == list(map(int, places))
    assert scene["legal"] == []
    if scene["scoring"]["by_points"]:
        rounds = [line["points"] for line in scene["sheet"]]
        assert [sum(points) for points in zip(*rounds)] == [
            seat["total"] for seat in scene["seats"]]
    steps = output_of("replay", "-f", "html", text=record).split("ndjson")[-1]
    assert room.request(1, "/replay").text.endswith(steps)
    room.stop()


def report():
    """The room's report is the one that review gives for its record."""
    room = open_room("-p 3 --rule rounds=2 --names Ann,Bob", 2)
    play(room)
    onlooker = room.until(ONLOOKER, lambda scene: scene["costliest"] == [])
    record = room.request(ONLOOKER, "/record").text
    names = [seat["name"] for seat in onlooker["seats"]]
    sentences = ["".join(part if isinstance(part, str)
                         else names[part["seat"] - 1] for part in seat["luck"])
                 for seat in onlooker["seats"]]
    reviewed = output_of("review", "--luck", text=record).splitlines()[1:]
    assert sentences == [line.strip() for line in reviewed]
    rows = output_of("review", "-f", "json", "--player", "Bob", text=record)
    costs = sorted(json.loads(row)["cost"] for row in rows.splitlines())
    costliest = room.scene(2)["costliest"]
    assert len(costliest) == 3
    assert f"about {costs[-1]:.0f} points" in json.dumps(costliest[0]["words"])
    for move in costliest:
        assert [bool(hand["cards"]) for hand in move["position"]["hands"]] == [
            False, True, False]
    room.stop()


def hidden_cards():
    """The bytes are the same, wherever a seat's hidden cards lie."""
    def all_sent(record):
        with open(saved_games()[-1], "w", encoding="utf-8") as file:
            file.write(record)
        room = Room(["--continue"], 3)
        sent = [room.request(viewer, page).text for viewer in (ONLOOKER, 1)
                for page in ("", "/scene", "/table.js", "/record")]
        sent += [room.request(1, "/move?step=1", f"{verb} {rank}S").text
                 for verb in ("take", "buy", "discard") for rank in "3456789"
                 if f"{verb} {rank}S" != f"take {top}"]
        room.post(1, "/hint")
        sent.append(json.dumps(room.until(1, lambda s: s["hint"])["hint"]))
        room.stop()
        return re.sub(r'"(version|taken)":\w+', "", "".join(sent))

    open_room("", 3).stop()
    with open(saved_games()[-1], encoding="utf-8") as file:
        record = file.read()
    top = re.search(r"^pile (\w+)", record, re.M)[1]
    hidden = r"^(?:hand [23]|stock) .*"
    cards = CARD.findall("".join(
        line + " " for line in re.findall(hidden, record, re.M)))
    moved = re.sub(hidden, lambda line: CARD.sub(
        lambda _: cards.pop(), line[0]), record, flags=re.M)
    assert moved != record and all_sent(record) == all_sent(moved)


def refusals():
    room = open_room("", 2)
    scene = room.scene(1)
    step, held = scene["step"], scene["hands"][0]["cards"][0]
    for seat, at, text, code in (
            (2, step, "draw", "not-your-turn"),
            (1, step - 1, "draw", "stale"),
            (1, step + 1, "draw", "stale"),
            (1, "x", "draw", "unreadable"),
            (1, step, "", "unreadable"),
            (1, step, b"dr\0aw\xff", "unreadable"),
            (1, step, "next", "unreadable"),
            (1, step, "draw" + " " * 1021, "too-long"),
            (ONLOOKER, step, "draw", "wrong-link")):
        assert room.move(seat, at, text) == code, (text, code)
    for text in f"discard {held}", "buy", "pass":
        assert room.request(1, f"/move?step={step}", text).status == 409
    assert room.request(1, "/move").status == 405
    assert room.post(1, "/again") == "not-over"
    assert room.scene(1)["step"] == step and moves_saved() == []
    for path in ("/", "/scene", "/etc/passwd", "/../../etc/passwd",
                 room.path(1)[:-1] + "/scene", room.path(1) + "/secrets"):
        assert finish(room.start_request(path)).status == 404, path
    room.stop()


def sent_twice():
    room = open_room("-g eights", 2)
    first = room.scene(1)
    waiting = room.start_request(f"{room.path(2)}/scene?after={first['step']}")
    assert room.scene(2)["step"] == first["step"]
    assert not select.select([waiting.sock], [], [], 0)[0]
    for _ in range(3):
        assert room.move(1, first["step"], first["legal"][0] + "\n") is None
        assert len(moves_saved()) == 1
    assert json.loads(finish(waiting).text)["step"] == first["step"] + 1
    assert room.move(1, first["step"], "pass") == "stale"
    room.stop()


def make_offer(room):
    assert room.move(1, room.scene(1)["step"], "draw") is None
    scenes = [room.scene(seat) for seat in room.seats]
    assert [scene["legal"] for scene in scenes] == [[]] + 3 * [["pass", "buy"]]
    return scenes[0]["step"]


def offers():
    for answers, first in (
            ("4 buy, 3 buy, 2 pass", ["3", "buy"]),
            ("2 buy, 3 buy, 4 pass", ["2", "buy"]),
            ("3 pass, 3 pass, 4 buy, 2 pass", ["4", "buy"]),
            ("4 pass, 2 pass, 3 pass", ["1", "draw"])):
        room = open_room("", 4)
        step = make_offer(room)
        for answer in answers.split(", "):
            assert room.move(int(answer[0]), step, answer[2:]) is None, answer
        assert moves_saved()[0] == first
        assert len([m for m in moves_saved() if m[1] == "buy"]) <= 1
        room.stop()


def offer_ends():
    room = open_room("--offer-time 0.05", 4)
    assert room.move(1, room.scene(1)["step"], "draw") is None
    room.until(1, lambda scene: scene["legal"])
    assert moves_saved() == [["1", "draw"]]
    room.stop()


def killed():
    def revive(old):
        before = [old.scene(seat) for seat in old.seats]
        old.kill()
        new = Room(["--continue"], 4)
        assert new.links == old.links
        for scene in before:
            after = new.scene(scene["viewer"])
            assert after.get("offer_ms", 600000) > 5000
            for member in set(scene) - {"version", "people", "offer_ms"}:
                assert after[member] == scene[member], member
        return new

    room = revive(open_room("--rule rounds=2 --no-hints", 4))
    step = make_offer(room)
    assert room.move(3, step, "buy") is None
    room = revive(room)
    assert room.move(2, step, "pass") is None
    assert moves_saved()[0] == ["3", "buy"]
    room = revive(room)
    assert room.move(2, step, "pass") == "stale"
    scene = play(room, lambda scene: scene["outcome"])
    assert room.move(2, scene["step"], "next") is None
    room = revive(room)
    assert room.post(ONLOOKER, "/join", "Eve") == "no-seat"
    play(room, lambda scene: scene["round"] == 2)
    room = revive(room)
    folder = os.path.dirname(saved_games()[-1])
    for name in os.listdir(folder):
        with open(f"{folder}/{name}", encoding="utf-8") as file:
            assert (room.links[1][-32:] in file.read()) == name.startswith(".")
        assert stat.S_IMODE(os.stat(f"{folder}/{name}").st_mode) == 0o600
    room.stop()


def unsaved():
    room = open_room("", 2)
    step, folder = room.scene(1)["step"], os.path.dirname(saved_games()[-1])
    # Once this is confirmed, the room has nothing more to write.
    assert room.post(1, "/name", "Ann") is None
    shutil.rmtree(folder)
    with open(folder, "w", encoding="utf-8"):
        pass
    assert room.move(1, step, "take") == "not-saved"
    assert room.scene(2)["saved"] is False
    os.remove(folder)
    assert room.move(1, step, "take") is None
    assert moves_saved() == [["1", "take"]]
    room.kill()
    assert Room(["--continue"], 2).links == room.links


def joining():
    def join(name):
        reply = json.loads(room.request(ONLOOKER, "/join", name).text)
        assert room.links[reply["seat"]].endswith("/" + reply["secret"])
        return reply["seat"]

    room = open_room("-p 5 --names Ann,Bob", 4)
    assert len({re.search("/([0-9a-f]{32})$", link)[1]
                for link in room.links}) == 5
    assert room.request(3, "").status == 200
    assert join("  Grandma Jo\n") == 3
    assert join("bob") == 2
    for name, code in (("BOB", "name-taken"), ("", "bad-name"),
                       ("a#b", "bad-name"), ("a\x1b[2J", "bad-name"),
                       ("x" * 65, "bad-name"), (b"\xe9", "bad-name")):
        assert room.post(ONLOOKER, "/join", name) == code, name
    assert room.post(2, "/join", "Cy") == "wrong-link"
    room.scene(4)
    assert join("<b>Cy</b>") == 1
    assert room.post(ONLOOKER, "/join", "Di") == "no-seat"
    assert room.post(4, "/name", "Zoë") is None
    with open(saved_games()[-1], encoding="utf-8") as file:
        assert "players <b>Cy</b> bob Grandma-Jo Zoë Ada\n" in file.read()
    room.stop()


def standing_in():
    room = open_room("-g eights", 2)
    room.scene(2)
    assert room.post(2, "/stand-in", "2") == "not-away"
    assert room.post(2, "/stand-in", "3") == "not-away"
    assert room.post(ONLOOKER, "/stand-in", "1") == "wrong-link"
    assert room.post(2, "/stand-in", "1") is None
    scene = room.until(2, lambda scene: scene["legal"])
    assert scene["people"][0]["stood_in"] and moves_saved()[0][0] == "1"
    assert not room.scene(1)["people"][0]["stood_in"]
    assert room.post(2, "/stand-in", "1") == "not-away"
    room.until(2, lambda scene: scene["people"][0]["away"])
    assert room.post(2, "/stand-in", "1") is None
    room.stop()


def hints():
    room = open_room("", 2)
    assert room.post(2, "/hint") == "not-your-turn"
    assert room.post(1, "/hint") is None
    scene = room.until(1, lambda scene: scene["hint"])
    hinted = {move["text"] for move in scene["hint"]["moves"]}
    assert hinted == {"take", "draw"}
    assert room.scene(2)["hint"] is room.scene(ONLOOKER)["hint"] is None
    assert room.move(1, scene["step"], "take") is None
    assert room.scene(1)["hint"] is None
    room.stop()
    room = open_room("--no-hints", 2)
    assert room.post(1, "/hint") == "no-hints"
    room.stop()


def again():
    room = open_room("-g eights -p 3", 2)
    last = play(room)
    assert room.move(1, last["step"], "draw") == "game-over"
    assert room.post(1, "/again") is None
    assert room.scene(2)["over"]
    assert room.post(2, "/again") is None
    scene = room.until(1, lambda scene: not scene["over"])
    assert scene["step"] > last["step"] and scene["sheet"] == []
    assert room.request(1, "/record").status == 403
    room.kill()
    revived = Room(["--continue"], 2)
    assert revived.links == room.links and len(saved_games()) == 2
    assert revived.scene(1)["step"] == scene["step"]
    play(revived)
    revived.stop()
    assert len(os.listdir(os.path.dirname(saved_games()[-1]))) == 2


def slow_bot():
    """The bot says nothing about its move until a file appears."""
    with open("bot", "w", encoding="utf-8") as file:
        file.write(f"""sh {os.environ["ROOT"]}/cmd/bots/starter.sh |
            while read -r line; do
                [ "$line" = ready ] || until [ -e go ]; do sleep .05; done
                echo "$line"
            done""")
    room = Room(["-s", SEED, "--bot", "sh bot"], 1)
    for move in "take", -1:
        scene = room.scene(1)
        text = move if isinstance(move, str) else scene["legal"][move]
        assert room.move(1, scene["step"], text) is None
    assert room.post(1, "/name", "Ann") is None
    assert room.scene(ONLOOKER)["turn"] == 2
    room.kill()
    with open("go", "w", encoding="utf-8"):
        pass
    revived = Room(["--continue"], 1, typed="y\n")
    assert revived.links == room.links
    assert "fault" not in revived.until(1, lambda s: s["legal"])["seats"][1]
    revived.stop()


def crowds():
    room = open_room("", 2)
    step = room.scene(1)["step"]
    waiting = {}
    for viewer, limit in (ONLOOKER, 100), (2, 8):
        path = f"{room.path(viewer)}/scene?after={step}"
        crowd = [room.start_request(path) for _ in range(limit + 1)]
        [refused] = select.select([c.sock for c in crowd], [], [], 60)[0]
        waiting[viewer] = [c for c in crowd if c.sock is not refused]
        assert b" 429 " in refused.recv(100)
    silent = [room.connect() for _ in range(500)]
    for connection in silent[::2]:
        connection.send(b"POST /move HTTP/1.1\r\nContent-Length: 9\r\n\r\ndr")
    for text in (b"GET /" + b"a" * 20000, b"\xff\0" * 99 + b" /\r\n\r\n",
                 b"POST / HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\n"
                 b"800\r\n" + b"a" * 2048 + b"\r\n"):
        with room.connect() as connection:
            connection.sendall(text)
            try:
                assert b" 200 " not in connection.recv(20)
            except ConnectionResetError:
                pass
    assert room.move(1, step, "draw") is None
    for connection in waiting[ONLOOKER] + waiting[2]:
        assert json.loads(finish(connection).text)["step"] == step + 1
    room.stop()


def idle():
    """The room is asleep once its count of wakings stands still."""
    def wakings():
        with open(f"/proc/{room.process.pid}/status", "rb") as file:
            status = file.read().decode()
        return re.findall(r"ctxt_switches:\s+(\d+)|State:\s+R", status)

    room = open_room("-p 4", 2)
    step = room.scene(1)["step"]
    waiting = room.start_request(f"{room.path(2)}/scene?after={step}")
    counts = [wakings()]
    while len(counts) < 4 or counts[-1] != counts[-4] or "" in counts[-1]:
        assert len(counts) < 40, counts
        time.sleep(0.25)
        counts.append(wakings())
    waiting.close()
    room.stop()


def headers():
    room = open_room("", 1)
    for prefix in "", "/cards":
        for path in (room.path(1), room.path(1) + "/", "/table.js",
                     room.path(1) + "/table.css", room.path(1) + "/scene"):
            reply = finish(room.start_request(prefix + path))
            policy = reply.headers["Content-Security-Policy"]
            assert reply.status == 200
            assert "default-src 'none'" in policy and "unsafe" not in policy
            assert reply.headers["Referrer-Policy"] == "no-referrer"
            assert reply.headers["Cache-Control"] == "no-store"
            assert not re.search(r"https?:|(src|href)=\"/", reply.text)
    room.stop()


globals()[sys.argv[1]](*sys.argv[2:])
