"""`spinref scan`, on simulated photographs of the kits' own pages."""

import io
import json
import struct
import sys
import zlib
from random import Random

import pytest
from PIL import Image

from _spinref_errors import SpinrefError
from controller._authoring.new_game import write_game
from controller._scanning.pictures import opened
from controller._scanning.reader import read
from games.engine import Code, GameError, find_game, game_ids, printed_card
from games.engine._folders import load_folder
from tests.controller.scanning.cardboard import NINE, Kit, kit
from tests.controller.scanning.photographs import Shot, any_shot, photograph, saved
from tests.support import spinref


def codes_in(data):
    return {card.code for card in read(opened(io.BytesIO(data), "It"), thorough=True).cards}


def first_sheet(game="time-is-money"):
    printed = kit(game, only=NINE)
    return printed.picture(printed.sheets[0])


@pytest.mark.parametrize(("seed", "thorough"), [(4, False), (23, False), (36, False), (8, True), (115, True)])
def test_a_steep_and_blurred_sheet_gives_every_card(seed, thorough):
    shot = any_shot(Random(seed))._replace(blur_pixels=1.4, tilt_degrees=25)
    picture = opened(io.BytesIO(photograph(first_sheet(), shot, seed)), "It")
    assert {card.code.number for card in read(picture, thorough=thorough).cards} == set(NINE)


def test_what_a_code_says_never_changes():
    assert Code.of("time-is-money", 12).text == "49369270001229559"
    assert len({Code.of(game, 1).tag for game in game_ids()}) == len(game_ids())


def test_a_code_with_a_wrong_or_missing_digit_is_no_code():
    text = Code.of("crowns", 134).text
    slips = {text[:n] + digit + text[n + 1 :] for n in range(17) for digit in ("", *"0123456789")} - {text}
    assert Code.parsed(text) == Code.of("crowns", 134)
    assert not any(map(Code.parsed, slips))


def test_a_fork_has_codes_of_its_own_even_if_its_template_has_no_place_for_one(tmp_path):
    write_game("Letter Rain", tmp_path / "fork", find_game("word-drop"))
    template = tmp_path / "fork" / "card.svg.j2"
    template.write_text(template.read_text().replace("{{ code_at(356, 24) }}", ""))
    printed = Kit(load_folder(tmp_path / "fork"), only=(5, 77))
    photo = photograph(printed.picture(printed.sheets[0]), Shot(turn_degrees=10, grey=True))
    assert codes_in(photo) == {Code.of("letter-rain", 5), Code.of("letter-rain", 77)}


def test_a_code_at_the_edge_of_a_card_is_refused(tmp_path):
    write_game("Letter Hail", tmp_path / "fork", find_game("word-drop"))
    template = tmp_path / "fork" / "card.svg.j2"
    template.write_text(template.read_text().replace("code_at(356, 24)", "code_at(400, 24)"))
    fork = load_folder(tmp_path / "fork")
    with pytest.raises(GameError, match="a cut could spoil the code"):
        printed_card(fork, fork.cards[0])


def test_the_command_lists_that_games_cards_once_each_and_names_the_others(tmp_path):
    turned = Image.Exif()
    turned[0x0112] = 6
    pictures = {
        "IMG 1.JPG": saved(first_sheet().reduce(2).rotate(90, expand=True), "JPEG", exif=turned),
        "again.png": saved(first_sheet().convert("L").reduce(2), "PNG", compress_level=1),
        "other.jpg": saved(first_sheet("word-drop").reduce(2), "JPEG"),
    }
    for name, data in pictures.items():
        (tmp_path / name).write_bytes(data)
    done = spinref("scan", "time-is-money", *(tmp_path / name for name in pictures), "--json")
    assert json.loads(done.stdout) == {"cards": list(NINE)}
    assert "Card 3 is of Word Drop" in done.stderr
    none = spinref("scan", "time-is-money", tmp_path / "other.jpg", "--json")
    assert (none.returncode, json.loads(none.stdout)) == (0, {"cards": []})


def test_a_file_past_the_limit_is_refused_by_its_size_alone(tmp_path):
    with (tmp_path / "huge.jpg").open("wb") as file:
        file.truncate(100 * 10**6 + 1)
    done = spinref("scan", "crowns", tmp_path / "huge.jpg", "--json")
    assert (done.returncode, done.stdout) == (1, "")
    assert "huge.jpg is larger than the 100 MB" in done.stderr


def see_through(card):
    """Ink alone, on a background that is transparent black."""
    return Image.merge("LA", [Image.new("L", card.size), card.convert("L").point(lambda level: 255 - level)])


@pytest.mark.parametrize(
    "save",
    [
        lambda card: saved(card.convert("CMYK"), "JPEG", progressive=True),
        lambda card: saved(card, "JPEG", exif=b"Exif\0\0II*\0\xff\xff\xff\x7f"),
        lambda card: saved(card, "MPO", save_all=True, append_images=[card.reduce(4)]),
        lambda card: saved(card.convert("L").resize((6000, 8000)), "JPEG"),
        lambda card: saved(card.convert("I").point(lambda level: level * 257).convert("I;16"), "PNG"),
        lambda card: saved(see_through(card), "PNG"),
        lambda card: saved(card.convert("P"), "PNG"),
        lambda card: saved(card.transpose(Image.Transpose.FLIP_LEFT_RIGHT), "WEBP"),
    ],
    ids=["cmyk", "bad-exif", "two-pictures", "48-megapixels", "16-bit", "transparent", "palette", "mirrored"],
)
def test_pictures_as_they_are_really_saved(save):
    assert codes_in(save(kit("time-is-money", only=NINE).card(7))) == {Code.of("time-is-money", 7)}


@pytest.mark.parametrize("size", [(1, 1), (3000, 1), (2, 900), (300, 300)])
def test_a_sound_picture_of_nothing_has_no_cards(size):
    assert codes_in(saved(Image.new("RGB", size), "PNG")) == set()


def claiming(width, height):
    png = saved(Image.new("L", (8, 8)), "PNG")
    head = b"IHDR" + struct.pack(">II", width, height) + png[24:29]
    return png[:12] + head + struct.pack(">I", zlib.crc32(head)) + png[33:]


def noise(kind):
    return saved(Image.frombytes("L", (200, 200), Random(1).randbytes(40_000)), kind)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "is empty"),
        (b"name,points\nAnn,3\n", "is not a picture"),
        (b"%PDF-1.7\n", "is a PDF"),
        (b"\0\0\0\x18ftypheic\0\0\0\0mif1heic", "is a HEIC picture"),
        (b"\0\0\0\x14ftypqt  \0\0\0\0qt  ", "is a video"),
        (noise("JPEG")[:9000], "cut short"),
        (noise("JPEG")[:30], "cut short"),
        (noise("PNG")[:9000], "cut short"),
        (claiming(9000, 9000), "70 megapixels"),
        (claiming(60_000, 60_000), "70 megapixels"),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_the_cause_is_named_for_what_cannot_be_read(data, cause):
    with pytest.raises(SpinrefError, match=f"^It .*{cause}"):
        codes_in(data)


def test_a_machine_without_the_reader_is_told_what_works(monkeypatch):
    monkeypatch.setitem(sys.modules, "zxingcpp", None)
    with pytest.raises(SpinrefError, match=r"(?s)zxing-cpp is not installed.*hand scanner"):
        codes_in(noise("PNG"))
