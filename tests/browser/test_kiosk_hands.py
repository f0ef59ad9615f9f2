"""The two games in which a visitor holds many cards, played to the end on the kiosk's small screen."""

import pytest

from tests.browser.kiosks import check_the_view, kiosk_serving, let_pass, visitors_screen
from tests.serving import wait_until


def play_through(server, kiosk, game):
    """Checks the view whenever the visitor is asked something, and gives the names of what was asked."""
    visitor, asked = server.using(server.context.visitor_token), []
    visitor.post("/api/kiosk/play", game=game).raise_for_status()
    while not (view := visitor.view())["over"]:
        own = [prompt for prompt in view["waiting"] if prompt["seat"] == view["seat"]]
        offers, moves = [p for p in own if p["awaited"]], [p for p in own if not p["optional"]]
        if not (offers or moves):
            let_pass(server, 1, step=0.5)
            continue
        prompt = (offers or moves)[0]
        asked.append(prompt["name"])
        check_the_view(kiosk, f"{game}-{len(asked)}-{prompt['name']}")
        if offers:
            kiosk.button("Refuse").tap()
            wait_until(lambda offer=prompt: offer not in visitor.view()["waiting"])
            continue
        if (events := kiosk.controls.locator("[data-event]")).count():
            events.last.tap()
            asked.append("event chosen")
            check_the_view(kiosk, f"{game}-{len(asked)}-event-chosen")
        # The page may have been first, since it answers by itself where there is no choice.
        assert server.post("/api/actions", prompt=prompt["id"], auto=True).status_code in (200, 409)
    return set(asked)


@pytest.mark.parametrize(
    ("game", "seed", "crowded"), [("crowns", 1, {"event chosen", "answer"}), ("spinaria", 2, {"commit"})]
)
def test_a_full_hand_and_a_bots_offer_stay_in_view(tmp_path, open_screen, game, seed, crowded):
    with kiosk_serving(tmp_path / "data", [game], seed) as server:
        assert crowded <= play_through(server, visitors_screen(server, open_screen), game)
