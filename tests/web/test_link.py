"""The barn's end of the server, which sends from a thread of its own."""

import queue
from contextlib import closing
from dataclasses import replace

from firmware.assembly.installed import installed
from firmware.settings import WebSettings
from firmware.web.link import Link
from firmware.web.messages import ServerSnapshot, Site
from tests.barn import Barn
from tests.real.process import PATIENCE
from tests.web.servers import fetch


def test_the_page_starts_though_the_barn_uses_its_catalogue_meanwhile(tmp_path):
    class Interrupting(dict):
        """The barn's thread gets its turn while these decks are being sent."""

        def __reduce__(self):
            assert catalogue.animals
            return dict, (dict(self),)

    catalogue = replace(installed(), decks=Interrupting(installed().decks))
    heard = queue.SimpleQueue()
    site = Site(WebSettings(port=0), tmp_path, catalogue, virtual=True)
    with closing(Barn()) as barn, closing(Link(site, heard.put)) as link:
        link.show(ServerSnapshot.of(barn.snapshot, None))
        assert fetch(heard.get(timeout=PATIENCE).port).status == 200
