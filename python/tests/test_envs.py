import pickle
from contextlib import closing

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence
from pettingzoo.test import api_test, render_test, seed_test

import apnap

BURN = "20 Mountain\n20 Lightning Bolt"


def last_legal(mask):
    return max(int(mask.sum()) - 1, 0)


def play_out(env):
    """Plays an AEC environment to its end, and returns each agent's rewards in all."""
    totals = dict.fromkeys(env.agents, 0.0)
    random = np.random.default_rng(0)
    for agent in env.agent_iter():
        observation, reward, terminated, truncated, _ = env.last()
        totals[agent] += reward
        legal = int(observation["action_mask"].sum())
        env.step(None if terminated or truncated else random.integers(legal))
    return totals


# PettingZoo advises against observations in dictionaries and tables with negative numbers.
@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize(
    "settings", [{}, {"decks": [BURN] * 3, "shaping": {"life": 0.1}}, {"max_steps": 20}]
)
def test_pettingzoo_api_test(settings):
    with closing(apnap.env(**settings)) as env:
        api_test(env, num_cycles=1000)


def test_pettingzoo_seed_test():
    seed_test(apnap.env, num_cycles=500)


@pytest.mark.filterwarnings("error")
def test_gymnasium_check_env():
    with gymnasium.make("Apnap-v1") as env:
        check_env(env.unwrapped)


def test_each_of_three_agents_gets_its_result_once():
    with closing(apnap.env(decks=[BURN] * 3)) as env:
        env.reset(seed=1)
        totals = play_out(env)
        winner = env.view("player_0")["result"]["winner"]
    assert totals == {f"player_{seat}": 1 if seat == winner else -1 for seat in range(3)}


def test_an_observation_has_the_figures_of_the_view():
    with closing(apnap.env(decks=["40 Mountain\n", "50 Forest\n"], first=1)) as env:
        env.reset(seed=0)
        assert env.agent_selection == "player_1"
        assert env.actions() == [{"type": "keep"}, {"type": "mulligan"}]
        acting, waiting = env.observe("player_1"), env.observe("player_0")
    tables, layout = acting["observation"], env.layout
    assert tables["players"][:, layout.players.index("librarySize")].tolist() == [43, 33]
    forests = tables["objects"][:, layout.objects.index("subtype.Forest")]
    assert forests.tolist() == [1] * 7 + [0] * 121
    assert tables["options"][:3, layout.options.index("type.mulligan")].tolist() == [0, 1, 0]
    assert (acting["action_mask"].sum(), waiting["action_mask"].sum()) == (2, 0)
    assert not waiting["observation"]["objects"][:, layout.objects.index("subtype.Forest")].any()


def test_a_masked_action_raises_in_pettingzoo_and_is_ignored_in_gymnasium():
    with closing(apnap.env()) as env:
        env.reset(seed=0)
        before = env.last()
        with pytest.raises(apnap.IllegalActionError, match="allows 0 to 1"):
            env.step(5)
        for action in (32, None, "0", object(), float("nan")):
            with pytest.raises(apnap.InputError):
                env.step(action)
        assert data_equivalence(env.last(), before)
    with apnap.GymEnv(max_steps=2) as env:
        before, _ = env.reset(seed=0)
        after, *outcome, info = env.step(5)
        assert data_equivalence(after, before)
        assert (outcome, info["illegal_action"]) == ([0, False, False], True)
        assert env.step(5)[2:4] == (False, True)
        with pytest.raises(apnap.IllegalActionError, match="over"):
            env.step(0)


@pytest.mark.parametrize("copy", [True, False])
def test_a_vector_environment_equals_single_ones_from_one_episode_into_the_next(copy):
    settings = {"opponent": "random", "max_turns": 12, "shaping": {"life": 0.25}}
    ours = gymnasium.make_vec("Apnap-v1", 3, workers=2, copy=copy, **settings)
    theirs = gymnasium.make_vec("Apnap-v1", 3, vectorization_mode="sync", **settings)
    with closing(ours), closing(theirs):
        observation, _ = ours.reset(seed=3)
        assert data_equivalence(observation, theirs.reset(seed=3)[0])
        assert observation in ours.observation_space
        mulligan = ours.layout.globals.index("kind.mulligan")
        ends = 0
        while ends < 5:
            actions = np.array([last_legal(mask) for mask in ours.action_masks()])
            actions[observation["globals"][:, mulligan] == 1] = 0
            observation, *outcome, _ = ours.step(actions)
            expected, *expected_outcome, _ = theirs.step(actions)
            assert data_equivalence(observation, expected, exact=True)
            assert np.array_equal(outcome, expected_outcome)
            ends += np.sum(outcome[1] | outcome[2])


def test_a_vector_environment_resets_only_the_marked_games():
    with closing(apnap.VectorEnv(2)) as envs:
        before, _ = envs.reset(seed=0)
        after, _ = envs.reset(options={"reset_mask": np.array([False, True])})
    same = [np.array_equal(*pair) for pair in zip(before["objects"], after["objects"], strict=True)]
    assert same == [True, False]


def test_one_bad_action_moves_no_game_of_any_worker():
    with closing(apnap.VectorEnv(2, workers=2, illegal="raise")) as envs:
        with pytest.raises(apnap.InputError, match="reset first"):
            envs.step([0, 0])
        before, _ = envs.reset(seed=0)
        with pytest.raises(apnap.IllegalActionError, match="Environment 1 allows"):
            envs.step([0, 2])
        for actions in ([0], [0, 0.5], None):
            with pytest.raises(apnap.InputError, match="2 whole numbers"):
                envs.step(actions)
        after, _ = envs.reset(options={"reset_mask": [False, False]})
    assert data_equivalence(after, before, exact=True)


def test_a_fork_has_the_same_future_and_a_sample_another_deal():
    with closing(apnap.env()) as env:
        env.reset(seed=0)
        agent, other = sorted(env.agents, key=lambda one: one != env.agent_selection)
        fork, sample = env.fork(), env.sample(1)
        assert data_equivalence(sample.observe(agent), env.observe(agent))
        assert not data_equivalence(sample.observe(other), env.observe(other))
        sample.close()
        assert play_out(env) == play_out(fork)
        final = env.view(agent)
    assert fork.view(agent) == final
    fork.close()


def test_trajectories_can_be_played_again_and_saved(tmp_path):
    _, game = apnap.trajectories(2, ["heuristic", "random"], seed=6)
    with closing(apnap.env()) as env:
        env.reset(seed=7)
        for step, action in enumerate(game.actions):
            assert env.agent_selection == f"player_{game.player[step]}"
            seen = env.last()[0]["observation"]["objects"]
            assert np.array_equal(seen, game.observation["objects"][step])
            env.step(action)
        assert all(env.terminations.values())
    assert game.rewards.sum(axis=0)[game.winner] == 1
    game.save(tmp_path / "game.npz")
    with np.load(tmp_path / "game.npz") as saved:
        assert np.array_equal(saved["options"], game.observation["options"])


@pytest.mark.parametrize("make", [apnap.env, apnap.GymEnv, lambda **s: apnap.VectorEnv(2, **s)])
def test_an_environment_pickles_without_its_files(make, tmp_path):
    deck = tmp_path / "burn.txt"
    deck.write_text(BURN)
    with closing(make(decks=[deck, str(deck)], max_options=5)) as env:
        expected = env.reset(seed=2) or env.last()
        pickled = pickle.dumps(env)
    deck.unlink()
    with closing(pickle.loads(pickled)) as twin:
        assert data_equivalence(twin.reset(seed=2) or twin.last(), expected)


@pytest.mark.filterwarnings("ignore:.*multi-threaded")
@pytest.mark.parametrize("context", ["fork", "spawn"])
def test_subprocess_workers_start_engines_of_their_own(context):
    parent = apnap.GymEnv("random")
    pickled = pickle.dumps(parent)
    makers = [lambda: pickle.loads(pickled)] * 2
    with parent, closing(gymnasium.vector.AsyncVectorEnv(makers, context=context)) as envs:
        observation, _ = envs.reset(seed=4)
        assert np.array_equal(observation["objects"][1], parent.reset(seed=5)[0]["objects"])


def test_cards_and_a_bot_come_from_files(tmp_path):
    (tmp_path / "rock.yaml").write_text("- name: Rock\n  cost: '0'\n  type: Artifact\n")
    bot = tmp_path / "bot.mjs"
    bot.write_text("export default () => ({ decide() { console.log('hm'); return 0; } });")
    with apnap.GymEnv(bot, decks=["40 Rock\n"] * 2, cards=[tmp_path / "rock.yaml"], first=1) as env:
        env.reset(seed=0)
        env.step(0)
        assert env.view()["turn"] == 2


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"decks": ["4 Forrest\n", BURN]}, 'seat 0 cannot be played(.|\n)*"Forest"'),
        ({"decks": ["missing.txt", BURN]}, "missing.txt: No such file"),
        ({"decks": BURN}, "2 to 16 decks"),
        ({"max_options": 1}, "max_options must be a whole number from 2"),
        ({"max_turns": "9"}, "max_turns: .*number"),
        ({"opponent": "clever"}, 'no bot "clever"'),
        ({"timeout": -1}, "timeout"),
    ],
)
def test_a_bad_setting_is_explained(settings, message):
    with pytest.raises(apnap.InputError, match=message):
        apnap.GymEnv(**settings)


def test_a_card_name_is_chosen_from_those_that_the_player_has_seen(tmp_path):
    cards = tmp_path / "cards.yaml"
    cards.write_text(
        "- name: Name Tag\n  mana_cost: '{0}'\n  type_line: Artifact\n"
        "  oracle_text: As this artifact enters, choose a card name.\n"
    )
    env = apnap.env(decks=["40 Name Tag\n", "40 Forest\n"], cards=[cards], first=0)
    env.reset(seed=0)
    for wanted in ("keep", "keep", "cast"):
        env.step([action["type"] for action in env.actions()].index(wanted))
    assert [action["value"] for action in env.actions()] == ["another name", "Name Tag"]
    env.step(1)
    assert env.view("player_0")["battlefield"][0]["chosen"]["word"] == "Name Tag"
    env.close()


POSITION = """
name: A position
setup:
  step: main1
  A: { hand: [Probe] }
  B: { hand: [Serra Angel] }
"""
PROBE = """
- name: Probe
  cost: '0'
  type: Sorcery
  text: >
    Choose a nonland card name.
    Target opponent reveals their hand and discards all cards with that name.
"""


@pytest.mark.parametrize("make", [apnap.GymEnv, lambda bot: apnap.VectorEnv(2, bot, copy=False)])
def test_a_pickle_holds_the_game_in_progress(make):
    def step(env):
        masks = env.action_masks()
        return env.step(masks.sum(axis=-1) // 2 if masks.ndim > 1 else int(masks.sum()) // 2)

    with closing(make("random")) as env:
        env.reset(seed=3)
        for _ in range(20):
            step(env)
        with closing(pickle.loads(pickle.dumps(env))) as twin:
            for _ in range(20):
                assert data_equivalence(step(twin), step(env))


def test_a_pettingzoo_game_is_pickled_or_saved_and_loaded():
    with closing(apnap.env(decks=[BURN, BURN])) as env:
        env.reset(seed=1)
        for _ in range(9):
            env.step(0)
        with closing(pickle.loads(pickle.dumps(env))) as twin:
            assert data_equivalence(twin.last(), env.last())
            twin.reset(seed=2)
            twin.load(env.save())
            assert data_equivalence(twin.last(), env.last())


def test_a_scenario_is_the_start_and_a_card_is_named_by_its_name(tmp_path):
    (tmp_path / "probe.yaml").write_text(PROBE)
    settings = {"start": POSITION, "cards": [tmp_path / "probe.yaml"], "render_mode": "ansi"}
    with closing(apnap.VectorEnv(2, workers=2, **settings)) as envs:
        envs.reset(seed=[4, None])
        with pytest.raises(apnap.InputError):
            envs.step([1, "Serra Angel"])
        observation, *_ = envs.step([1, 1])
        assert observation["globals"][:, envs.layout.globals.index("anyName")].all()
        observation, *_ = envs.step(["Serra Angel", 0])
        is_discard = observation["events"][..., envs.layout.events.index("from.hand")] == 1
        cards = observation["events"][..., envs.layout.events.index("card")]
        angel = envs.vocabulary.index("Serra Angel")
        assert (is_discard & (cards == angel)).sum(axis=1).tolist() == [1, 0]
        assert "Graveyard: Serra Angel" in envs.render()[0]


def test_gymnasium_makes_it_with_a_render_mode_a_ruleset_and_a_list_of_seeds(tmp_path):
    rules = tmp_path / "rules.toml"
    rules.write_text('name = "long"\nextends = "magic"\nstartingLife = 33\n')
    with gymnasium.make("Apnap-v1", render_mode="ansi", ruleset=rules, max_events=0) as env:
        assert "events" not in env.reset(seed=0)[0]
        assert "33 life" in env.render()
    with (
        gymnasium.make("Apnap-v1", render_mode=None) as env,
        closing(gymnasium.make_vec("Apnap-v1", 2, render_mode=None)) as envs,
    ):
        batched = envs.reset(seed=[9, 4])[0]["objects"]
        assert np.array_equal(batched[1], env.reset(seed=4)[0]["objects"])
        with pytest.raises(apnap.InputError, match="2 seeds"):
            envs.reset(seed=[1])


def test_pettingzoo_accepts_the_rendering():
    render_test(apnap.env)
