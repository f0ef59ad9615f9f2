"""`cards [COUNT [SEED]]`: reading simulated 1080p frames of the kits' pages, beside one plain call of zxing-cpp.

With COUNT it goes through every sheet of every game until so many cards have been shown, which takes minutes.
"""

import io
import shutil
import tempfile
import time
from collections import Counter
from itertools import cycle
from pathlib import Path
from random import Random
from statistics import median, quantiles

import zxingcpp
from PIL import Image
from playwright.sync_api import sync_playwright

from controller._scanning.pictures import opened
from controller._scanning.reader import read
from games.engine import Code, all_games
from tests.browser.screens import Screen
from tests.browser.webcam import Webcam, back_to_the_table, set_up
from tests.controller.scanning.cardboard import NINE, SIX_PLACES, WEBCAM, kit, laid, numbered_cells
from tests.controller.scanning.photographs import FULL_HD, any_shot, photograph
from tests.serving import serve_command


def run(arguments):
    if arguments:
        return reading(*map(int, arguments))
    return reading(270, only=NINE) | showing()


def reading(count, first_seed=1, only=None):
    sheets = [
        (printed, page, {Code.of(game.id, number).text for number in numbered_cells(page)})
        for game in all_games()
        if game.cards
        for printed in [kit(game.id, only=only)]
        for page in printed.sheets
    ]
    chance, tally, seconds = Random(first_seed), Counter(), {"frame": [], "plain_zxing": []}
    readers = {"frame": lambda jpeg: _codes(jpeg, thorough=False), "plain_zxing": _plainly}
    for seed, (printed, page, codes) in enumerate(cycle(sheets)):
        if tally["cards"] >= count:
            break
        jpeg, found = photograph(printed.picture(page), any_shot(chance), seed), {}
        for name, reader in readers.items():
            start = time.process_time()
            found[name] = reader(jpeg)
            seconds[name].append(time.process_time() - start)
        # A photograph's search begins as a frame's does, and only adds to it.
        is_worth_it = found["frame"] != codes or seed % 10 == 0
        found["photograph"] = _codes(jpeg, thorough=True) if is_worth_it else found["frame"]
        tally["cards"] += len(codes)
        for name, texts in found.items():
            tally.update({f"{name}_missed": len(codes - texts), f"{name}_wrong": len(texts - codes)})
    for name, each in seconds.items():
        tally[f"{name}_cpu_ms"] = round(1000 * median(each), 1)
        tally[f"{name}_cpu_ms_p95"] = round(1000 * quantiles(each, n=20)[-1], 1)
    return dict(tally)


def _codes(jpeg, thorough):
    return {card.code.text for card in read(opened(io.BytesIO(jpeg), ""), thorough=thorough).cards}


def _plainly(jpeg):
    picture = Image.open(io.BytesIO(jpeg)).convert("L")
    return {each.text for each in zxingcpp.read_barcodes(picture, formats=zxingcpp.BarcodeFormat.QRCode)}


def showing():
    """From a card's coming into Chromium's fake camera to its being on the table screen, in real time."""
    if not (program := shutil.which("chromium")):
        return {"shown_seconds": None}
    printed, waits, frames = kit("time-is-money", only=NINE), [], []
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        webcam = Webcam(Path(folder) / "table.y4m", WEBCAM._replace(size=FULL_HD), frames_per_second=15)
        cards = [webcam.frame_of(laid([(printed.card(n), SIX_PLACES[0])], printed.mat())) for n in (1, 2)]
        with serve_command(Path(folder) / "data") as host:
            page = playwright.chromium.launch(executable_path=program, args=webcam.flags).new_page()
            page.goto(host.link)
            set_up(table := Screen(page, host))
            back_to_the_table(table)
            page.on(
                "request", lambda request: "/pictures/frame" in request.url and frames.append(request.url)
            )
            table.start("time-is-money", cards="cardboard")
            page.wait_for_timeout(1000)
            frames_while_idle = len(frames)
            host.answer("time")
            page.wait_for_timeout(1500)
            for turn in range(10):
                webcam.play(cards[turn % 2])
                start = time.perf_counter()
                page.wait_for_function(
                    "n => document.querySelector(`#camera [data-card='${n}']`)", arg=1 + turn % 2
                )
                waits.append(time.perf_counter() - start)
                page.wait_for_timeout(13 * turn)
    return {
        "shown_seconds": round(median(waits), 2),
        "shown_seconds_worst": round(max(waits), 2),
        "frames_while_no_card_is_due": frames_while_idle,
    }
