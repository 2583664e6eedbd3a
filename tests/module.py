"""Checks of the module deckhand.  The argument names one of them."""
import copy
import pickle
import random
import subprocess
import sys
from pathlib import Path

from deckhand import Error, Game, IllegalMove

TABLES = [
    ("eights", [], ["greedy", "random"]),
    ("eights", ["action-eights", "target=60"], ["search:9", "easy", "random"]),
    ("eights", ["draws=until", "free-draw=yes"], ["greedy"] * 6),
    ("deuces", ["rounds=3"], ["greedy", "search:2"]),
    ("deuces", ["liverpool", "buys=2", "rounds=2", "max-turns=150"],
     ["greedy", "random", "easy"]),
]


def run(*command, **options):
    return subprocess.run(command, check=True, text=True,
                          stdout=subprocess.PIPE, **options).stdout


def referee(name, rules, seed, *more):
    options = [word for rule in rules
               for word in ("--rule" if "=" in rule else "--rules", rule)]
    return run("referee", "-g", name, "-s", str(seed), *options, *more)


def positions(name, rules, bots, seed):
    """Yields one game before each of its choices, and at its end."""
    game = Game(name, len(bots), seed, rules)
    while game.seat:
        yield game
        game.play(game.suggest(bots[game.seat - 1]))
    yield game


def finish(game, bot="random"):
    while game.seat:
        game.play(game.suggest(bot))
    return game.record()


def raises(kind, code, call, *arguments, **keywords):
    try:
        call(*arguments, **keywords)
    except kind as error:
        assert getattr(error, "code", None) == code, error.code
        return str(error)
    raise AssertionError(f"{call} raised nothing for {arguments}")


def records():
    for name, rules, bots in TABLES:
        names = ",".join(str(seat + 1) for seat in range(len(bots)))
        for seed in 1, 2, 2**64 - 1:
            *_, game = positions(name, rules, bots, seed)
            record = referee(name, rules, seed, "--names", names,
                             *(f"@{bot}" for bot in bots))
            assert game.record() == record == Game.parse(record).record()
            result = [word.split(":") for word in record.split()[-len(bots):]]
            assert game.places() == [int(seat[1]) for seat in result]
            assert game.points() == [int(seat[2]) for seat in result]
            assert game.moves() == []
    game = Game(seed=5, round=3, number=3, names=["a", "b"])
    assert finish(game, "greedy") == referee(
        "deuces", [], 5, "-r3", "--from=3", "--names=a,b", *["@greedy"] * 2)


def facts(game):
    return (game.seat, game.moves(), game.record(), game.points(),
            game.view(1), game.seat and game.suggest("greedy"),
            game.seat and game.suggest("random"))


def copies():
    for name, rules, bots in TABLES:
        for i, game in enumerate(positions(name, rules, bots, 3)):
            twins = [game.copy(), copy.copy(game), copy.deepcopy(game),
                     pickle.loads(pickle.dumps(game))]
            before = facts(game)
            assert all(facts(twin) == before for twin in twins)
            assert Game.parse(game.record()).record() == game.record()
            if i % 50 == 0:
                assert len({finish(twin, "greedy") for twin in twins}) == 1
                assert facts(game) == before
    deal = run("deal", "-g", "eights", "-s", "1").replace("seed 1 1\n", "")
    game = Game.parse(deal)
    assert finish(pickle.loads(pickle.dumps(game))) == finish(game)


def transcripts():
    for name, rules, bots in TABLES:
        referee(name, rules, 4, "--log", "log", "--timeout", "0",
                "cardbot greedy", *(f"@{bot}" for bot in bots[1:]))
        sent, replies = (Path(f"log/1-1-cardbot_greedy.{end}").read_text()
                         .splitlines(True) for end in ("in", "out"))
        asked = [i for i, line in enumerate(sent) if line.startswith("go ")]
        whole = (game for game in positions(
            name, rules, ["greedy", *bots[1:]], 4)
            if game.seat == 1 and len(game.moves()) > 1)
        assert len(asked) > 2
        for end, reply, game in zip(asked[1:], replies[1:], whole):
            seen = Game.parse("".join(sent[:end + 1]))
            alone = Game.parse(game.view(1))
            for each in seen, alone, pickle.loads(pickle.dumps(seen)):
                assert each.seat == 1 and each.view(1) == game.view(1)
                assert each.moves() == sent[end][3:-1].split("; ")
            assert set(game.view(1).splitlines(True)) <= set(sent[:end + 1])
            assert seen.suggest("greedy") == reply.strip()
            assert seen.points() == game.points()
            assert seen.sample(1, 7).view(2) == game.sample(1, 7).view(2)
        assert Game.parse("".join(sent)).seat is None


def hand(game, seat):
    return next(line.split()[2:] for line in game.view(seat).splitlines()
                if line.startswith("hand"))


def samples():
    chance = random.Random(1)
    for name, rules, bots in TABLES:
        for game in positions(name, rules, bots, 5):
            if not game.seat:
                break
            seat = chance.randint(1, game.seats)
            sample = game.sample(seat, 1)
            assert sample.view(seat) == game.view(seat)
            assert (sample.seat, sample.points()) == (game.seat, game.points())
            assert sample.record() == game.sample(seat, 1).record()
            assert sample.record() != game.sample(seat, 2).record()
            assert "seed 5 " not in sample.record()
            assert facts(pickle.loads(pickle.dumps(sample))) == facts(sample)
            if chance.random() < 0.05:
                run("validate-move", "-q", input=finish(sample, "greedy"))
    game = Game("deuces", 2, 1)
    game.play("take")
    card = game.record().split()[-1]
    assert all(card in hand(game.sample(2, seed), 1) for seed in range(50))


def playouts():
    game = Game("eights", 2, 5)
    first, second = game.playout("random", 4000, seed=1)
    assert first == -second and [first, second] == game.playout(
        "@random", 4000, seed=1) != game.playout("random", 4000, seed=2)
    # The referee plays the same hands, with the stock in many orders.
    known = "".join(line for line in game.record().splitlines(True)
                    if not line.startswith(("stock", "seed", "players")))
    deals = run("deal", "--given", "-", "-s", "1", "-n", "4000", input=known)
    results = run("referee", "-d", "-", "--results", "--seating", "fixed",
                  "@random", "@random", input=deals).splitlines()
    wins = sum(":1:" in line.split()[4] for line in results)
    assert abs(first - (wins / 2000 - 1)) < 0.08 < first
    view = Game.parse(game.view(1))
    assert 0 < abs(view.playout("greedy", 500, seed=1)[0]) < 1
    *_, game = positions("deuces", [], ["greedy"] * 3, 1)
    assert game.playout("easy", 2) == [2 - place for place in game.places()]


def mistakes():
    game = Game("eights", 2, 1)
    before = game.record()
    for move, code in [("play AS", "not-held"), ("play 9C", "no-match"),
                       ("draw", "must-play"), ("fold", "bad-input"),
                       ("", "bad-input"), ("2 play 4S", "bad-input")]:
        raises(IllegalMove, code, game.play, move)
    assert game.record() == before
    error = pickle.loads(pickle.dumps(IllegalMove("no", "no-match")))
    assert (str(error), error.code) == ("no", "no-match")
    for arguments in [("chess",), ("eights", 9), ("eights", 2**32 + 2),
                      ("eights", 2, -1), ("eights", 2, 2**64),
                      ("eights", 2, 1, ["buys=2"]), ("eights\0",),
                      ("eights", 2, 1, ["liverpool"])]:
        raises(Error, "bad-input", Game, *arguments)
    for keywords in dict(round=8), dict(round=0), dict(number=0), dict(
            names=["a"]), dict(names=["a:", "b"]), dict(names=["a b"]):
        raises(Error, "bad-input", Game, **keywords)
    raises(TypeError, None, game.play, 3)
    raises(Error, "no-seat", game.view, 3)
    raises(Error, "bad-input", game.suggest, "clever")
    raises(Error, "bad-input", game.playout, "clever")
    raises(Error, "bad-input", game.playout, "greedy", 0)
    for text in "", "nonsense", before * 2:
        raises(Error, "bad-input", Game.parse, text)
    assert raises(Error, "no-match", Game.parse,
                  before + "1 play 9C\n").startswith("line 9: ")

    view = Game.parse(game.view(1))
    view.play("play 4S")
    for call in view.moves, view.suggest, lambda: view.view(2):
        raises(Error, "hidden", call)
    assert view.sample(1).moves()
    finish(game)
    raises(IllegalMove, "round-over", game.play, "draw")
    raises(Error, "round-over", game.sample, 1)

    last = Game.parse("game eights\nrule penalty=yes\nhand 1 4S\n"
                      "counts 1 7 43\npile 7S\nturn 1\n")
    raises(IllegalMove, "hidden", last.play, "play 4S")


globals()[sys.argv[1]]()
