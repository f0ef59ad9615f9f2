"""A kiosk whose time stands still until a test lets it pass, and what its visitors can see."""

import asyncio
import os
import re
import time
from contextlib import contextmanager
from functools import partialmethod
from pathlib import Path
from unittest.mock import patch

from playwright.sync_api import expect

from controller._referee.referee import Referee
from controller._service.hotspot import HOTSPOT_FILE, Hotspot
from tests.serving import PATIENCE_SECONDS, serving

FOR_BUILDERS = re.compile(r"GPIO|spinref |encoder|ws2811|TCA9548A|degrees|Check |journal")
SMALL = (800, 480)
_NOON = 20_000 * 86_400 + 12 * 3600

_OUT_OF_VIEW = """() => {
  const needed = document.querySelector("dialog[open]")
    ? "dialog[open], dialog[open] :is(button, h2, .brief > *, li, [data-fit])"
    : `#bar button, #sentence, #hint, #scores .seat, #board, #rig figcaption, .curtain,
       #controls :is(button, img, p, h2, [data-fit]):not(.fold ~ *)`;
  const isCut = (element) => {
    const box = element.getBoundingClientRect();
    const within = ({ top, bottom, left, right }) =>
      box.top >= top - 1 && box.bottom <= bottom + 1 && box.left >= left - 1 && box.right <= right + 1;
    const clip = element.parentElement.closest(".prompt.awaited, #controls, dialog > .stack, #rig");
    return !within({ top: 0, left: 0, bottom: innerHeight, right: innerWidth })
      || (clip && !within(clip.getBoundingClientRect()))
      || element.hasAttribute("data-cut") || element.scrollWidth > element.clientWidth + 1;
  };
  return [...document.querySelectorAll(needed)].filter((each) => each.checkVisibility() && isCut(each))
    .map((each) => each.textContent.slice(0, 60) || each.outerHTML.slice(0, 60));
}"""


@contextmanager
def kiosk_serving(folder, playlist, seed=1, **more):
    """Its matches are seeded. Its Pi has its own Wi-Fi and no network, and always wakes at the same noon."""
    folder.mkdir(exist_ok=True)
    (folder / HOTSPOT_FILE).write_text(Hotspot("spinref-at-the-science-museum", "abcd-efgh-jkmn").file_text)
    with (
        patch.object(Referee, "starting", partialmethod(Referee.starting, seed=seed)),
        serving(folder, playlist=playlist, speed=1e-6, machine_origin=_NOON, **more) as server,
    ):
        yield server


def visitors_screen(server, open_screen):
    return open_screen(server, f"{server.address}/#token={server.context.visitor_token}", SMALL, touch=True)


def invited(kiosk):
    expect(kiosk.button("Touch the screen to play")).to_be_visible()


def on_the_table(server, deed):
    """Only the server's own thread may touch the table."""

    async def do_it():
        return deed()

    return asyncio.run_coroutine_threadsafe(do_it(), server.server.servers[0].get_loop()).result(
        PATIENCE_SECONDS
    )


def let_pass(server, seconds, step=0.05):
    def tick_on():
        for _ in range(round(seconds / step)):
            server.time.skip(step)
            server.context.tick()

    on_the_table(server, tick_on)


def check_the_view(screen, name):
    """Nothing that a visitor needs is out of view. With SPINREF_SCREENSHOTS, that folder gets a picture."""
    screen.catch_up()
    # The table's status and the game's own styles may come a moment after the view.
    deadline = time.monotonic() + PATIENCE_SECONDS
    while (cut := screen.page.evaluate(_OUT_OF_VIEW)) and time.monotonic() < deadline:
        time.sleep(0.05)
    photograph(screen, name)
    assert not cut, (name, cut)


def photograph(screen, name, **how):
    if folder := os.environ.get("SPINREF_SCREENSHOTS"):
        screen.page.screenshot(path=Path(folder) / f"{name}.png", **how)
