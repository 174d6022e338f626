"""The barn needs neither a network nor the date."""

SABOTAGE = """
import itertools, socket, sys, time
from firmware.cli import main

def hang(*_, **__):
    time.sleep(3600)

socket.getaddrinfo = socket.gethostbyname = socket.getfqdn = socket.socket.connect = hang
time.time = itertools.cycle([0.0, 4e9]).__next__
sys.exit(main())
"""


def test_a_dead_network_and_a_jumping_wall_clock_do_not_disturb_play(switch_on):
    barn = switch_on(command=("-c", SABOTAGE), cold=True)
    barn.hold()
    barn.expect(phase="setup")
    barn.play("red cow")
    assert barn.play("red pig")["hands"] == [4, 5]
    barn.stop()
