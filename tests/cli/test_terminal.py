"""The command line among pipes, signals, poor terminals and absent displays."""

import os
import signal
import sys
from pathlib import Path

import pytest

from tests.cli.running import finish, spawn, tocsin
from tests.storage.scenario.workshop import write_scenario

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's displays, devices and signals")


def test_control_characters_in_a_name_or_a_text_never_reach_the_terminal(tmp_path):
    path = write_scenario(tmp_path, ("{en: The Vault, fr: Le Caveau}", '"Two\\nlines\\u202e {0}"'))
    assert tocsin("demo", path, "--seed", 1).out.startswith("Two lines� {0}\n")
    assert tocsin("demo", "\x1b[2J\x9b\r\udcff.yaml").err.startswith("�[2J� �.yaml: ")


def test_an_ascii_terminal_gets_the_nearest_letters():
    assert tocsin("Maëlle’s×王", encoding="ascii").err.startswith('"Maelle\'sx?" is not a command.')


@on_linux
def test_with_no_display_the_bare_command_says_so_and_plays_a_demo():
    run = finish(spawn("--seed", 1, "--json"))
    assert run.json["finished"]
    assert "no display" in run.err


@on_linux
def test_with_no_display_play_says_so_and_stops(tmp_path):
    run = finish(spawn("play", write_scenario(tmp_path)))
    assert (run.code, run.out) == (1, "")
    assert "no display" in run.err


@on_linux
def test_a_closed_pipe_ends_the_command_quietly():
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer, "w") as pipe:
        assert finish(spawn("--help", stdout=pipe)) == (0, None, "")


@on_linux
def test_a_full_disk_is_reported():
    with Path("/dev/full").open("w") as full:
        run = finish(spawn("--version", stdout=full))
    assert (run.code, run.err) == (1, "The output cannot be written (No space left on device).\n")


@on_linux
def test_ctrl_c_stops_a_simulation_and_its_workers_quietly(tmp_path):
    process = spawn("simulate", write_scenario(tmp_path), "--seed", 1, "--games", 600, "--jobs", 2)
    assert "Games played" in process.stderr.readline()
    os.killpg(process.pid, signal.SIGINT)
    run = finish(process)
    assert run.code == 130
    assert 30 <= int(run.out.split()[2]) < 600
    assert all(line.startswith(("Games played", "The run was stopped")) for line in run.err.splitlines())
