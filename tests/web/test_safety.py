"""The server's guards, on barns that these tests start on loopback."""

import asyncio
import re
import shutil
import socket
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from types import SimpleNamespace
from unittest.mock import AsyncMock, Mock

import aiohttp
import pytest
from aiohttp import web
from aiohttp.test_utils import make_mocked_request

from firmware.assembly.installed import installed
from firmware.settings import WebSettings
from firmware.speech.language import language
from firmware.web.assets import STATIC, edition_of
from firmware.web.guard import Connections, Guard, is_own_name
from firmware.web.messages import Site
from tests.real.process import PATIENCE, wait_until
from tests.web.servers import (
    MENU_IN_A_HURRY,
    QUICK_BARN,
    ToyBarn,
    choose_in_the_menu,
    fetch,
    free_port,
    listen_for_the_code,
    port_of,
)

KEY = "barn_key=a-paired-phone"


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def play_a_little(barn):
    barn.hold()
    barn.expect(phase="setup")
    barn.play("red cow")
    assert barn.play("red pig")["hands"] == [4, 5]


def test_nothing_is_served_until_the_menu_says_so_and_five_guesses_end_a_code(switch_on):
    barn = switch_on(toml=MENU_IN_A_HURRY.format(port=(port := free_port())), command=QUICK_BARN)
    play_a_little(barn)
    with pytest.raises(ConnectionRefusedError):
        fetch(port)
    code = listen_for_the_code(barn)
    assert port_of(barn) == port
    for guess in (*"12345", code):
        answer = fetch(port, "/pair", "POST", guess)
        assert (answer.status, answer.getheader("Set-Cookie")) == (403, None)
        assert (b"hear it again" in answer.body) == (guess in ["1", "2", "3", "4"])
    barn.expect(name="pair-refused")
    choose_in_the_menu(barn, "phones", "turn the page off")
    barn.expect(name="turn-2")
    wait_until(lambda: not is_listening(port))


def guard_of(code):
    """The real guard, with a barn that takes every phone and has not yet left its menu."""

    pages = SimpleNamespace(
        words=lambda: language("en", installed()),
        snapshot=SimpleNamespace(code=code),
        ask=AsyncMock(),
    )
    return Guard(Site(WebSettings(), None, installed(), virtual=False), pages, Connections())


def answer_of(job):
    async def status():
        try:
            return (await job()).status
        except web.HTTPError as error:
            return error.status

    # Playwright may have its own event loop running on this thread.
    with ThreadPoolExecutor() as aside:
        return aside.submit(asyncio.run, status()).result()


def test_a_code_pairs_only_one_phone_however_slow_the_barn_is():
    guard = guard_of("123456")

    def pair():
        typed = aiohttp.StreamReader(Mock(), 64)
        typed.feed_data(b"123456")
        typed.feed_eof()
        return guard.pair(make_mocked_request("POST", "/pair", payload=typed))

    assert [answer_of(pair), answer_of(pair)] == [200, 403]


@pytest.mark.parametrize(("address", "status"), [("192.168.1.7", 200), ("1.2.3.4", 403)])
def test_a_request_from_a_public_address_is_refused(address, status):
    """The request is only an object that bears the address. Nothing is sent."""
    guard = guard_of(None)
    guard._pages.welcomes = lambda _: False

    def ask():
        request = make_mocked_request("GET", "/", {"Host": "192.168.1.2"})
        return guard.check(request.clone(remote=address), None)

    assert answer_of(ask) == status


def test_who_is_let_in(serving):
    port = port_of(serving())
    for path in ("/live", "/tags.csv", "/history", "/report.html", "/static/main.js", "/nothing"):
        assert fetch(port, path).status == fetch(port, path, Cookie="barn_key=x").status == 401
    assert fetch(port, "/static/../tags.csv").status == 401
    assert fetch(port, "/tags.csv", "PUT", "uid,piece").status == 401
    assert fetch(port, "/recording?clip=cow", "PUT", "").status == 401
    assert fetch(port, "/pair", "POST", "000000").status == 403

    def status(*request, **headers):
        return fetch(port, *request, Cookie=KEY, **headers).status

    assert status("/tags.csv") == status("/", Host=f"{socket.gethostname()}.local:{port}") == 200
    assert status("/tags.csv", Host="barn.example") == 403
    remedy = fetch(port, Host="barn.example", Accept="text/html")
    assert remedy.status == 403
    assert f'href="http://127.0.0.1:{port}/"'.encode() in remedy.body
    assert status("/", Host=f"{socket.gethostname()}.fritz.box") == 200
    assert status("/names", "DELETE", "x", Origin="http://barn.example") == 403
    assert status("/live", Origin="null") == 403
    assert status("/tags.csv", "PUT", Content_Length="1000001") == 413
    assert status("/tags.csv", "PUT", "uid,piece\nnonsense,red cow") == 400
    assert status("/names", "PUT", '{"names": 3}') == status("/report.csv") == 400


@pytest.mark.parametrize(
    ("hosts", "accepted"),
    [
        ("barn barn.local barn-2.local barn.lan barn.fritz.box barn.home.arpa toy.example", True),
        ("barn.example barn.local.example barn-2.example xbarn.lan a.barn.lan barn.box", False),
        ("other.local barn-.local barn-2xlocal barn-2.local.example", False),
    ],
)
def test_only_the_barns_own_name_is_accepted(hosts, accepted):
    assert {is_own_name(host, "Barn", ["Toy.example"]) for host in hosts.split()} == {accepted}


def test_bad_orders_are_refused_and_change_nothing(serving):
    barn = serving()

    async def reasons(*requests):
        async with (
            aiohttp.ClientSession(headers={"Cookie": KEY}) as session,
            session.ws_connect(f"http://127.0.0.1:{port_of(barn)}/live") as live,
        ):
            for request in requests:
                await live.send_str(request)
                while (answer := await live.receive_json(timeout=PATIENCE))["event"] != "refused":
                    pass
                yield answer["reason"]

    async def all_of(answers):
        return [answer async for answer in answers]

    requests = [
        '{"do": "practise", "activity": "figures", "may_join": true}',
        "{",
        '{"do": "set", "name": "volume", "value": 9}',
        '{"do": "touch", "what": "hold"}',
    ]
    requests += ['{"do": "start", "game": "moo", "players": 4, "rules": {"hand-size": "9"}}']
    # Playwright may have its own event loop running on this thread.
    with ThreadPoolExecutor() as aside:
        joining, *_, touching, dealing = aside.submit(
            asyncio.run, all_of(reasons(*requests))
        ).result()
    assert joining == language("en", installed()).text("answer-not-understood")
    assert "real pieces" in touching
    assert "leave none" in dealing
    play_a_little(barn)


def test_a_crowd_of_silent_clients_is_capped_and_play_goes_on(serving):
    barn = serving()
    address = "127.0.0.1", port_of(barn)
    with ExitStack() as stack:
        for _ in range(48):
            stack.enter_context(socket.create_connection(address)).send(b"GET / HT")
        with pytest.raises(ConnectionError):
            fetch(address[1])
        play_a_little(barn)


def test_a_phone_may_keep_the_pages_scripts_but_not_the_page_or_a_refusal(serving):
    page = fetch(port := port_of(serving()), Cookie=KEY)
    (script,) = re.findall(r'<script type="module" src="(.*?)"', page.body.decode())
    assert page.getheader("Cache-Control") == "no-store"
    assert "max-age" in fetch(port, script, Cookie=KEY).getheader("Cache-Control")
    refusal = fetch(port, script)
    assert (refusal.status, refusal.getheader("Cache-Control")) == (401, "no-store")


def test_an_update_to_any_script_gives_them_all_a_new_address(tmp_path):
    copy = shutil.copytree(STATIC, tmp_path / "static")
    assert edition_of(copy) == edition_of(STATIC)
    with (copy / "dom.js").open("a") as script:
        script.write("\n")
    assert edition_of(copy) != edition_of(STATIC)


def test_a_busy_port_stops_neither_barn(serving, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as squatter:
        port = squatter.getsockname()[1]
        barn = serving(port)
        play_a_little(barn)
        toy = ToyBarn(tmp_path, port)
        toy.stop()
        assert toy.port != port
    assert port_of(barn) == port


def test_the_virtual_barn_answers_only_to_loopback(toy_barn):
    assert fetch(toy_barn.port).status == 200
    assert fetch(toy_barn.port, Host=f"{socket.gethostname()}.local").status == 403
    if sys.platform == "linux":
        with pytest.raises(ConnectionRefusedError):
            socket.create_connection(("127.0.0.2", toy_barn.port))
