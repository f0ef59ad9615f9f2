"""The bought parts, apart from sensors: their pins, the voltages on them, and the most current that each draws."""

from controller._wiring.boards import Board
from controller._wiring.rings import ring_size
from hardware._core.components import LOGIC_LIMIT_VOLTS, Component, Pin, component
from hardware.rig import RigSpec, RingSpec

SUPPLY_ROLE = "Rings and motors"
_BYPASS = "100 nF ceramic capacitor"
_BYPASS_NOTE = "100 nF across VCC and GND"


def controller(board: Board) -> Component:
    volts = {"3V3": 3.3, "5V": 5.0, "VBUS": 5.0}
    pins = (
        Pin(label, number, volts.get(label, 0.0), volts.get(label, 3.3))
        for number, label in enumerate(board.labels, 1)
    )
    extras = ("Micro-USB data cable",) if board.is_pico else ("The Pi's own power supply", "microSD card")
    return component("J", board.name, *pins, extras=extras)


def resistor(ohms: str, milliamps: float = 0.0) -> Component:
    return component("R", f"{ohms} resistor", "a", "b", conducts=True, milliamps=milliamps)


def hall_switch(name: str, count: int = 1) -> Component:
    """Its output only pulls low, so it is safe on a 3.3 V pin whatever powers it.

    A DRV5033 must be the AJ: the more sensitive FA can fire three times as a magnet passes.
    """
    return component(
        "S",
        f"{'DRV5033AJ' if name == 'DRV5033' else name} Hall switch (TO-92)",
        Pin("OUT", 3),
        Pin("VCC", 1),
        Pin("GND", 2),
        note=_BYPASS_NOTE if count == 1 else f"{count} of them, joined pin to pin. {_BYPASS_NOTE} of each",
        count=count,
        milliamps=9.0 if name == "A3144" else 3.5,
        extras=(_BYPASS,),
    )


def needs_supply(spec: RigSpec) -> bool:
    """Whether anything takes the separate 5 V."""
    hands = spec.clock.hands.values() if spec.clock else ()
    return bool(spec.pixels) or not all(hand.is_step_dir for hand in hands)


def supply(milliamps: int) -> Component:
    return component(
        "PS",
        f"Regulated 5 V supply, {milliamps / 1000:g} A",
        Pin("+5V", gives_volts=5.0),
        "GND",
        note="Never join its +5V to a pin of the board",
    )


def ring(spec: RingSpec) -> Component:
    """Its name has its diameter, since shops sell the same number of pixels in several sizes."""
    family, size = "SK6812 RGBW" if "W" in spec.order else "WS2812", ring_size(spec)
    part = f"{family} ring, {spec.pixels} pixels, {size.outer_mm:g} mm across"
    if size.problem():
        part += " (do not buy: it does not fit)"
    return component("D", part, "DIN", Pin("DOUT", gives_volts=5.0), "5V", "GND")


RAILS = component("X", "Stripboard for the power rails", "3V3", "5V board", "5V supply", "GND")
MULTIPLEXER = component(
    "U",
    "TCA9548A board",
    "SDA",
    "SCL",
    *(f"{line}{channel}" for channel in range(8) for line in ("SD", "SC")),
    Pin("VIN", takes_volts=LOGIC_LIMIT_VOLTS),
    "GND",
    "A0",
    "A1",
    "A2",
    milliamps=1.0,
)
STEP_DOWN = component(
    "U",
    "74LVC245 level shifter (DIP-20)",
    *(pin for n in range(1, 9) for pin in (Pin(f"A{n}", 1 + n), Pin(f"B{n}", 19 - n, 3.3))),
    Pin("VCC", 20, takes_volts=LOGIC_LIMIT_VOLTS),
    Pin("DIR", 1),
    Pin("GND", 10),
    Pin("/OE", 19),
    note=f"Join unused A inputs to GND. {_BYPASS_NOTE}",
    milliamps=1.0,
    extras=(_BYPASS,),
)
STEP_UP = component(
    "U",
    "74AHCT125 level shifter (DIP-14)",
    Pin("1A", 2),
    Pin("1Y", 3, 5.0),
    Pin("VCC", 14),
    Pin("GND", 7),
    Pin("/1OE", 1),
    note=f"Join pins 4, 5, 9, 10, 12 and 13 to GND. {_BYPASS_NOTE}",
    milliamps=2.0,
    extras=(_BYPASS,),
)
RESERVOIR = component("C", "1000 µF capacitor, 6.3 V or more", "+", "−", note="Close to the first ring")
