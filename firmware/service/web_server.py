"""The real barn's page, which is served only while the family wants it."""

from collections.abc import Callable

from firmware.messages.requests import Input
from firmware.messages.status import Event, Snapshot, Spoke
from firmware.web.link import Link
from firmware.web.messages import PageOff, ServerSnapshot, Site


class WebServer:
    def __init__(self, site: Site, report: Callable[[Input], None]) -> None:
        self._site = site
        self._report = report
        self._link: Link | None = None

    def follow(self, barn: Snapshot, speaker_fault: str | None) -> None:
        if barn.preferences.serves_page:
            self._link = self._link or Link(self._site, self._report)
            self._link.show(ServerSnapshot.of(barn, speaker_fault))
        elif self._link:
            self._link.close_after(PageOff())
            self._link = None

    def hear(self, event: Event) -> None:
        if self._link and isinstance(event, Spoke):
            self._link.tell(event)

    def close(self) -> None:
        if self._link:
            self._link.close()
        self._link = None
