"""What happens when the engine cannot start, dies or stalls, and when Python does."""

import gc
import multiprocessing
import os
import shlex
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

import apnap


@pytest.fixture
def launch(monkeypatch, tmp_path):
    """Starts the engine from a shell script. Returns a function that lists the ids it noted."""
    notes = tmp_path / "ids"

    def set_command(script=f'exec {os.environ["APNAP_COMMAND"]} "$@"'):
        noting = f"echo $$ >> {notes}; " + script.replace("NOTES", str(notes))
        monkeypatch.setenv("APNAP_COMMAND", shlex.join(["sh", "-c", noting, "sh"]))
        return lambda: [int(word) for word in notes.read_text().split()]

    return set_command


def is_running(process_id):
    try:
        return ") Z" not in Path(f"/proc/{process_id}/stat").read_text()
    except (FileNotFoundError, ProcessLookupError):
        return False


def assert_gone(process_ids):
    assert process_ids
    deadline = time.monotonic() + 30
    while any(map(is_running, process_ids)):
        assert time.monotonic() < deadline, "A process was left behind"
        time.sleep(0.05)


def test_the_apnap_on_path_is_used(monkeypatch, tmp_path):
    script = tmp_path / "apnap"
    script.write_text(f'#!/bin/sh\nexec {os.environ["APNAP_COMMAND"]} "$@"\n')
    script.chmod(0o755)
    monkeypatch.delenv("APNAP_COMMAND")
    monkeypatch.setenv("PATH", f"{tmp_path}{os.pathsep}{os.environ['PATH']}")
    env = apnap.env()
    env.reset()
    assert env.agents == ["player_0", "player_1"]


def test_a_missing_node_or_engine_is_named(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(apnap.EngineError, match=r'"node" was not found\. Install Node'):
        apnap.env()
    monkeypatch.delenv("APNAP_COMMAND")
    with pytest.raises(apnap.EngineError, match=r'"apnap" was not found.*APNAP_COMMAND'):
        apnap.env()
    (tmp_path / "apnap").write_text("#!/usr/bin/env node\n")
    (tmp_path / "apnap").chmod(0o755)
    with pytest.raises(apnap.EngineError, match=r"(?s)status was 127.*node.*Install Node"):
        apnap.env()


@pytest.mark.parametrize("versions", ["1 1", "2 2"])
def test_another_version_is_refused(launch, versions):
    started = launch(f"echo apnap-env {versions} 9.0.0; exec cat")
    with pytest.raises(apnap.VersionError, match=r"is apnap 9\.0\.0.*same release"):
        apnap.env()
    assert_gone(started())


@pytest.mark.parametrize(
    ("script", "message"),
    [
        ("echo Hello; exec cat", "It printed b'Hello"),
        ("echo unknown command >&2; exit 2", "status was 2.\nunknown command"),
        ("sleep 600 & echo $! >> NOTES; wait", "no answer in 2 seconds"),
        ("echo apnap-env 2 1 0; sleep 600 & echo $! >> NOTES; wait", "no answer in 2 seconds"),
    ],
)
def test_another_program_is_reported_and_ended(launch, script, message):
    started = launch(script)
    with pytest.raises(apnap.EngineError, match=message):
        apnap.env(timeout=2)
    assert_gone(started())


def test_a_dead_engine_fails_every_call(launch):
    started = launch()
    env = apnap.GymEnv()
    env.reset(seed=0)
    os.kill(started()[0], signal.SIGKILL)
    for call in (lambda: env.step(0), env.reset):
        with pytest.raises(apnap.EngineError, match=r"has died\. Its exit status was -9"):
            call()
    env.close()


def test_an_interrupted_call_stops_the_engine(launch):
    started = launch()
    env = apnap.GymEnv()
    os.kill(started()[0], signal.SIGSTOP)
    signal.signal(signal.SIGALRM, signal.default_int_handler)
    signal.setitimer(signal.ITIMER_REAL, 0.3)
    with pytest.raises(KeyboardInterrupt):
        env.reset()
    with pytest.raises(apnap.EngineError, match="interrupted"):
        env.reset()
    assert_gone(started())


def test_the_engine_ends_with_the_last_environment_that_uses_it(launch):
    started = launch()
    env = apnap.GymEnv()
    env.reset(seed=0)
    fork = env.fork()
    env.close()
    with pytest.raises(apnap.InputError, match="closed"):
        env.reset()
    fork.step(0)
    del fork
    gc.collect()
    assert_gone(started())
    with pytest.raises(apnap.InputError):
        apnap.GymEnv(max_options=0)
    assert_gone(started())


@pytest.mark.parametrize("ending", ["pass", "os.kill(os.getpid(), 9)"])
def test_the_engine_ends_with_python(launch, ending):
    started = launch()
    program = (
        f"import apnap, os; env = apnap.env(); env.reset(); print('ready', flush=True); {ending}"
    )
    run = subprocess.run([sys.executable, "-c", program], capture_output=True, timeout=120)
    assert (run.stdout, run.stderr) == (b"ready\n", b"")
    assert_gone(started())


@pytest.mark.filterwarnings("ignore:.*multi-threaded")
def test_a_forked_python_gets_an_engine_of_its_own(launch):
    started = launch()
    with apnap.GymEnv(first=0) as env:
        env.reset(seed=0)
        worker = multiprocessing.get_context("fork").Process(
            target=lambda: (env.reset(seed=1), env.step(0))
        )
        worker.start()
        worker.join()
        assert (worker.exitcode, len(started()), env.view()["turn"]) == (0, 2, 0)
    assert_gone(started())
