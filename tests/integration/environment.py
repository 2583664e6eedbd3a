"""Checks of deckhand_env.  The argument names one of them."""
import copy
import os
import pickle
import subprocess
import sys
import warnings

import gymnasium
import numpy as np
from gymnasium.utils.env_checker import check_env

from deckhand import Game
from deckhand_env import ACTION, ACTIONS, CARDS, DeckhandEnv, aec

SHORT = ["--rule", "max-turns=60"]
TABLES = [
    ("eights", ["@random"], []),
    ("eights", ["@greedy"] * 3, ["--rules", "action-eights"]),
    ("eights", ["cardbot greedy"],
     ["--rule", "target=50", "--rule", "draws=until"]),
    ("deuces", ["@random"], SHORT),
    ("deuces", ["@greedy"] * 2, ["--rules", "liverpool", *SHORT]),
    ("deuces", ["@random"] * 2, ["--rules", "shanghai", *SHORT]),
    ("deuces", ["@greedy"] * 11, ["-r", "1"]),
]


def episode(env, seed):
    """Plays at random, but lays down when it can.  Yields every step."""
    observation, info = env.reset(seed=seed)
    step = observation, 0, False, False, info
    yield step
    while not step[2]:
        mask = step[4]["action_mask"]
        step = env.step(ACTION["down"] if mask[ACTION["down"]]
                        else env.np_random.choice(mask.nonzero()[0]))
        yield step


def checker():
    for game, opponents, options in TABLES:
        with gymnasium.make("Deckhand-v0", game=game, opponents=opponents,
                            options=options) as env:
            check_env(env.unwrapped)


def seeds():
    def games(env, seed):
        return [(step[0].tobytes(), step[1], step[4]["moves"])
                for each in (seed, None) for step in episode(env, each)]

    for table in TABLES[1], TABLES[3]:
        with DeckhandEnv(*table) as one, DeckhandEnv(*table) as other:
            first = games(one, 5)
            assert first != games(other, 6)
            assert first == games(other, 5) == games(one, 5)


def episodes():
    for game, opponents, options in TABLES:
        with DeckhandEnv(game, opponents, [*options, "--output", "record"],
                         seat=2) as env:
            *steps, last = episode(env, 1)
            assert all(step[0] in env.observation_space and step[1] == 0
                       and not step[4].get("masked") for step in steps)
            assert not env.action_masks().any()
        subprocess.run(["validate-move", "-q", "--strict", "record"],
                       check=True)
        with open("record") as record:
            result = [x for x in record if x.startswith("result")][-1]
        seats = [word.split(":") for word in result.split()[4:]]
        place, points = last[4]["place"], last[4]["points"]
        assert seats.pop(1) == ["stdio", str(place), str(points)]
        assert last[1] == np.mean([np.sign(int(s[1]) - place) for s in seats])


def reachable(env):
    """Tries every legal action on a copy, and lists where the moves lead."""
    moves = []
    for action in env.action_masks().nonzero()[0]:
        trial = copy.deepcopy(env)
        before = trial.render()
        observation = trial.step(action)[0]
        if observation[env.fields["chosen"]].any():
            assert observation[env.fields["chosen"]][action] == 1
            assert trial.render() == before
            moves += reachable(trial)
        else:
            moves.append(trial.render())
    return moves


def actions():
    with DeckhandEnv("deuces", ["@learner"] * 2, ["--rule", "jokers=2", "-r3"],
                     render_mode="ansi") as env:
        in_parts = set()
        for seed in range(4):
            for observation, *_, info in episode(env, seed):
                first = "".join(info["moves"][:1])
                if observation[env.fields["chosen"]].any():
                    in_parts.add(first.split()[0])
                elif first.startswith(("add", "swap")):
                    assert len(reachable(env)) == len(info["moves"])
                    assert info["moves"] == Game.parse(env.render()).moves()
                named = {ACTIONS[i] for i in info["action_mask"].nonzero()[0]}
                assert all(any(f" {name} " in f" {move} " for name in named)
                           for move in info["moves"])
        assert in_parts == {"add", "swap"}


def first_view(game, options, *lines):
    """Gives the fields of seat 2's first observation in a typed position."""
    with open("deal", "w") as deal:
        print(f"game {game}", "seed 1 1", *lines, sep="\n", file=deal)
    with DeckhandEnv(game, ["@greedy"] * 2, [*options, "-d", "deal", "-n1"],
                     seat=2) as env:
        observation, _ = env.reset(seed=1)
        return {name: observation[at].tolist()
                for name, at in env.fields.items()}


def cards(*names):
    return [names.count(card) for card in CARDS]


def stock(pack, held):
    for card in held.split():
        pack.remove(card)
    return "stock " + " ".join(pack)


def observations():
    seen = first_view(
        "eights", ["--rule", "draw-two=2", "--rule", "stack=yes",
                   "--rule", "reverse=A"],
        "hand 1 3C", "hand 2 2D 9S", "hand 3 4C 5C 6C", "pile 2H KH",
        stock(CARDS[:-1], "3C 2D 9S 4C 5C 6C 2H KH"), "turn 2",
        "so-far reversed=1 debt=2")
    assert seen["hand"] == cards("2D", "9S")
    assert seen["top"] == cards("2H") and seen["pile"] == cards("2H", "KH")
    assert seen["suit"] == [0, 0, 1, 0] and seen["turn"] == [1, 0, 0]
    assert seen["counts"] == [2, 3, 1, 44]
    assert seen["so-far"] == [0, 0, 1, 2, 0]

    seen = first_view(
        "deuces", ["--rule", "jokers=1", "--rule", "buys=3"], "round 2 only",
        "hand 1 3C", "hand 2 XX 9S 9S", "hand 3 4C 5C", "pile JD",
        stock(CARDS * 2, "3C XX 9S 9S 4C 5C JD 2C 6H 7H 8H KC KD KH"),
        "meld 1 1 run 2C=5H 6H 7H 8H", "meld 2 1 trip KC KD KH",
        "turn 2 drawn", "so-far buys-3=2")
    assert seen["hand"] == cards("XX", "9S", "9S")
    assert seen["melds"][:13] == [3, 3, 5, 8, 4, 1, 3, 0, 13, 13, 3, 0, 0]
    assert seen["phase"] == [0, 0, 1] and seen["buys"] == [0, 2, 0]
    assert seen["round"] == [2] and sorted(seen["contract"])[-3:] == [0, 3, 4]
    assert seen["wild-ranks"] == [1] + [0] * 12 + [1]
    assert seen["card-points"] == [20] + [5] * 5 + [10] * 6 + [20, 50]


def raises(kind, call):
    try:
        call()
    except kind:
        return True
    return False


def deals():
    def hand(observation):
        return observation[env.fields["hand"]].tobytes()

    with open("deals", "w") as file:
        subprocess.run(["deal", "-g", "eights", "-s", "9", "-n", "64"],
                       stdout=file, check=True)
    given = dict(opponents=["@learner"], options=["-d", "deals"], seat=1)
    with DeckhandEnv(**given) as env:
        hands = [hand(next(episode(env, 1))[0]) for _ in range(2)]
        assert hands[0] == hands[1] == hand(env.reset(seed=2)[0])
        assert len({hand(env.reset()[0]) for _ in range(20)}) > 10
    envs = gymnasium.make_vec("Deckhand-v0", 16, **given)
    observations, info = envs.reset(seed=1)
    assert hand(observations[0]) == hands[0]
    assert len({hand(row) for row in observations}) == 16
    actions = info["action_mask"].argmax(axis=1)
    twin = copy.deepcopy(envs)
    assert (twin.step(actions)[0] == envs.step(actions)[0]).all()
    with open("deals", "w") as file:
        file.write("# nothing\n")
    assert raises(ValueError, lambda: DeckhandEnv(**given))


def mistakes():
    for limit in "inf", "nan", "-1":
        assert raises(ValueError,
                      lambda: DeckhandEnv(options=[f"--timeout={limit}"]))
    assert raises(TypeError, lambda: Game(names="ab"))
    with DeckhandEnv() as env:
        assert raises(gymnasium.error.ResetNeeded, lambda: env.step(0))
        first = env.reset(seed=1)[1]["moves"][0]
        legal = env.step(ACTION[first])
        env.reset(seed=1)
        masked = env.step(ACTION["buy"])
        assert masked[4]["masked"] and not legal[4]["masked"]
        assert (masked[0] == legal[0]).all()
    assert raises(ValueError, lambda: DeckhandEnv(seat=3))
    assert raises(ValueError, lambda: DeckhandEnv("chess"))
    assert raises(ValueError, lambda: DeckhandEnv(opponents=["@clever"]))
    assert raises(ValueError, lambda: DeckhandEnv(options=["--paired"]))
    assert raises(ValueError, lambda: DeckhandEnv(render_mode="human"))
    assert raises(ValueError, DeckhandEnv(opponents=["exit 3"]).reset)

    env, envs = DeckhandEnv(), gymnasium.make_vec("Deckhand-v0", 2)
    assert raises(gymnasium.error.ResetNeeded, lambda: envs.step([0, 0]))
    env.reset(seed=1), envs.reset(seed=1)
    twin = copy.deepcopy(envs)
    for action in -1, len(ACTIONS), 2**32:
        assert raises(ValueError, lambda: env.step(action))
        assert raises(ValueError, lambda: envs.step([0, action]))
    assert raises(TypeError, lambda: env.step(0.5))
    assert raises(ValueError, lambda: envs.step([0]))
    assert (envs.action_masks() == twin.action_masks()).all()
    assert (envs.step([0, 0])[0] == twin.step([0, 0])[0]).all()
    envs.close()
    assert raises(gymnasium.error.ResetNeeded, lambda: envs.step([0, 0]))


def rivals():
    with DeckhandEnv("deuces", ["@learner"] * 3, ["-r1"], seat=1,
                     render_mode="ansi") as env:
        def marked(name):
            rows = observation[env.fields[name]].reshape(3, -1)
            return [{CARDS[i] for i in row.nonzero()[0]} for row in rows]

        def top():
            return CARDS[observation[env.fields["top"]].argmax()]

        observation, info = env.reset(seed=1)
        first = top()
        for move in "draw", "pass", "buy":
            observation, *_, info = env.step(ACTION[move])
        assert info["seat"] == 1
        assert marked("passed") == [{first}, set(), set()]
        assert marked("taken") == [set(), {first}, set()]
        observation, *_, info = env.step(ACTION[info["moves"][-1]])
        assert info["seat"] == 2
        assert marked("passed") == [set(), set(), {first}]
        assert marked("discarded") == [set(), set(), {top()}]


def bounds():
    for game, opponents, options in TABLES:
        envs = gymnasium.make_vec("Deckhand-v0", 8, game=game, options=options,
                                  opponents=["@easy"] * len(opponents))
        high = envs.single_observation_space.high
        assert 1 <= high.min() and high.max() < 20000
        assert high[envs.fields["hand"]].max() <= 8
        _, info = envs.reset(seed=1)
        for _ in range(2000):
            noise = envs.np_random.random(info["action_mask"].shape)
            observations, *_, info = envs.step(
                (noise * info["action_mask"]).argmax(axis=1))
            assert observations in envs.observation_space


def first_seats():
    for options in [], ["--seating", "rotate"]:
        with DeckhandEnv("deuces", ["@random"] * 3, options) as env:
            seats = [env.reset(seed=4 * n)[1]["seat"] for n in range(400)]
        assert all(70 < seats.count(seat) < 130 for seat in (1, 2, 3, 4))


def output():
    for seeds in [1, None], [2]:
        with DeckhandEnv(options=["--output", "results", "--results"]) as env:
            for seed in seeds:
                *_, last = episode(env, seed)
            *_, last = episode(copy.deepcopy(env), 3)
    with open("results") as results:
        assert [line.split()[2:4] for line in results] == [
            ["1", "1"], ["1", "2"], ["2", "1"]]
    with DeckhandEnv(options=["--output", "results"]):
        assert subprocess.run(
            "referee --output results @easy @easy".split()).returncode == 2
    for text in "cards=6\n", "result eights 1 1 a:1:0 b":
        with open("other", "w") as other:
            other.write(text)
        np.testing.assert_raises_regex(
            ValueError, "whole game", DeckhandEnv,
            options=["--output", "other"])
        with open("other") as other:
            assert other.read() == text


def copies():
    for table in TABLES[1:5]:
        with DeckhandEnv(*table, render_mode=None) as env:
            assert pickle.loads(pickle.dumps(env)).fields == env.fields
            for step in episode(env, 2):
                if env.np_random.random() < 0.1 and not step[2]:
                    twin = copy.deepcopy(env)
                    break
            for _ in range(200):
                action = env.action_masks().argmax()
                one, other = env.step(action), twin.step(action)
                assert (one[0] == other[0]).all() and one[1:4] == other[1:4]
                if one[2]:
                    env.reset(), twin.reset()
            assert env.render() is None


def turn_limit():
    for limit, expected in ("2", True), ("1000", False):
        with DeckhandEnv(options=["--rule", f"max-turns={limit}"]) as env:
            *steps, last = episode(env, 1)
            assert last[3] == expected and not any(step[3] for step in steps)


def vector():
    """The vector form gives what Gymnasium makes of single environments."""
    for game, opponents, options in [
            *TABLES[:5], ("eights", ["@learner", "@easy"], SHORT)]:
        ours, theirs = (gymnasium.make_vec(
            "Deckhand-v0", 3, mode, game=game, opponents=opponents,
            options=options) for mode in (None, "sync"))
        assert type(ours).__name__ == "DeckhandVectorEnv"
        one, other = ours.reset(seed=7), theirs.reset(seed=7)
        ended = 0
        while ended < 5:
            kept = one[0], one[0].copy()
            actions = one[-1]["action_mask"].argmax(axis=1)
            one, other = ours.step(actions), theirs.step(actions)
            assert all((a == b).all() for a, b in zip(one[:4], other[:4]))
            for key in "action_mask", "seat", "place", "points", "_place":
                assert (one[4][key] == other[4].get(key, 0)).all(), key
            assert (kept[0] == kept[1]).all()
            ended += one[2].sum()
        ours.close(), theirs.close()


def forks():
    with DeckhandEnv("eights", ["cardbot greedy"]) as env:
        first = env.reset(seed=1)[0]
        envs = gymnasium.make_vec("Deckhand-v0", 2, "async")
        envs.reset(seed=1)
        if os.fork() == 0:
            env.close()
            os._exit(0)
        os.wait()
        while not env.step(0)[2]:
            pass
        assert (env.reset(seed=1)[0] == first).all()
        envs.close()


def faults():
    with DeckhandEnv("eights", ["echo ready; yes fold"]) as env:
        with warnings.catch_warnings(record=True) as caught:
            warnings.simplefilter("always")
            *_, last = episode(env, 1)
    assert last[1] == 1 and "illegal fault by echo" in str(caught[0].message)


def self_play():
    """The agents of the AEC form play the game that Game plays."""
    for name, rules in ("eights", "action-eights"), ("deuces", "liverpool"):
        table = aec.env(name, 3, ["--rules", rules, "-r1"])
        game, rewards = Game(name, 3, 5, rules, round=1), {}
        table.reset(seed=5)
        for agent in table.agent_iter():
            observation, rewards[agent], over, _, info = table.last()
            assert observation in table.observation_space(agent)
            if over:
                table.step(None)
                continue
            assert agent == f"seat_{game.seat}"
            assert [table.observe(each)["action_mask"].any()
                    for each in table.agents].count(True) == 1
            move = info["moves"][0]
            table.step(next(
                i for i in observation["action_mask"].nonzero()[0]
                if f" {ACTIONS[i]} " in f" {move} "))
            if not table.observe(agent)["observation"][
                    table.fields["chosen"]].any():
                game.play(move)
            while len(game.moves()) == 1:
                game.play(game.moves()[0])
        assert game.seat is None
        assert [rewards[f"seat_{n}"] for n in (1, 2, 3)] == game.playout()
    table = aec.env("eights", 2)
    table.reset(seed=1)
    mover = table.agent_selection
    table.step(table.observe(mover)["action_mask"].argmin())
    assert [agent for agent, info in table.infos.items()
            if info["masked"]] == [mover]


globals()[sys.argv[1]]()
