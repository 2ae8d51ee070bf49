"""Steps 64 environments for as long as each line of input says. `npm run bench` runs this."""

import json
import sys
import time

import numpy as np

import apnap

ENVIRONMENTS = 64


def main(deck: str) -> None:
    envs = apnap.VectorEnv(ENVIRONMENTS, opponent=None, decks=[deck, deck], copy=False)
    random = np.random.default_rng(0)
    mulligan = envs.layout.globals.index("kind.mulligan")
    observation, _ = envs.reset(seed=0)

    def rate(seconds: float) -> float:
        nonlocal observation
        steps = 0
        started = time.perf_counter()
        while time.perf_counter() - started < seconds:
            legal = observation["action_mask"].sum(axis=1)
            # Like the random bot, it keeps its hand and picks uniformly otherwise.
            legal[observation["globals"][:, mulligan] == 1] = 1
            observation, *_ = envs.step((random.random(ENVIRONMENTS) * legal).astype(int))
            # A game that had ended was only reset.
            steps += np.count_nonzero(legal)
        return steps / (time.perf_counter() - started)

    for line in sys.stdin:
        seconds = json.loads(line)["milliseconds"] / 1000
        print(json.dumps({"unitsPerSecond": rate(seconds)}), flush=True)
    envs.close()


if __name__ == "__main__":
    main(sys.argv[1])
