"""Each kit is made, read back from its PDF, and held against what the engine plays."""

import io
import re
from collections import Counter, defaultdict
from itertools import combinations, product
from random import Random
from xml.etree import ElementTree

import pytest
from PIL import ImageChops, ImageColor, ImageStat

from controller._printing.paper import Box
from controller._printing.pieces import OVERLAP_MM
from controller._referee.mounts import mounts
from controller._scanning.pictures import opened
from controller._scanning.reader import read
from controller._wiring.sizes import INSERT
from games.engine import Code, Match, Shuffles, banded_inserts, card_picture, piece_picture, point, rule_sheet
from tests.controller.printing.inserts import OUTER_MM, PrintedInsert, degrees_apart
from tests.controller.printing.reading import captioned, holds, squeezed
from tests.controller.scanning.photographs import any_shot, photograph

PAPER_MM = {"a4": (210, 297), "letter": (215.9, 279.4)}


def words_of(svg):
    return squeezed("".join(ElementTree.fromstring(svg.strip()).itertext()))


def printed_cards(kit):
    """Each card that comes out when the sheets are cut at their marks: its number, page and place."""
    return [
        (int(number[1]), page, cell)
        for page in captioned(kit.pages, "Cards ")
        for cell in page.cells()
        if (number := re.search(r"No\.(\d+)$", page.text(cell)))
    ]


def printed_inserts(kit):
    """Each insert with the wheels that it should show, from the rim inwards."""
    wanted = [(f"Insert “{wheel.title}”", [wheel]) for wheel in kit.game.wheels]
    wanted += [(f"Banded insert “{each.title}”", each.bands) for each in banded_inserts(kit.game.wheels)]
    pages = captioned(kit.pages, ("Insert “", "Banded insert “"))
    assert [page.caption for page in pages] == [caption for caption, _ in wanted]
    return [(PrintedInsert(page, len(bands)), bands) for page, (_, bands) in zip(pages, wanted, strict=True)]


def test_every_page_is_vector_on_the_right_paper_with_a_true_ruler(kit):
    assert not kit.warnings, "a glyph is missing, or part of a picture was skipped"
    for number, page in enumerate(kit.pages, 1):
        assert (page.width, page.height) == pytest.approx(PAPER_MM[kit.paper], abs=0.01)
        assert not page.has_images()
        ticks = [s.points[0][0] for s in page.strokes if s.width == 0.1 and holds(page.foot, *s.points[0])]
        assert [x - ticks[0] for x in ticks] == pytest.approx(range(101), abs=0.02)
        assert page.text(page.foot).endswith(f"page{number}of{len(kit.pages)}")


def test_no_ink_is_where_a_printer_cannot_reach(kit):
    for page in kit.pages:
        left, top, right, bottom = (dots / 2 for dots in ImageChops.invert(page.picture(2)).getbbox())
        assert min(left, top, page.width - right, page.height - bottom) > 4.9, page.caption


def test_no_words_run_into_each_other(kit):
    for page in kit.pages:
        squares = defaultdict(list)
        curved = "nsert “" in page.caption  # There each letter is set alone.
        for letter in page.letters:
            # The core of a letter, since the box round a turned one has empty corners.
            core = letter.box.centred(letter.box.width * 0.6, letter.box.height * 0.6)
            for square in product({core.x // 5, core.right // 5}, {core.y // 5, core.bottom // 5}):
                squares[square].append((letter, core))
        for (one, a), (other, b) in (pair for near in squares.values() for pair in combinations(near, 2)):
            meet = a.x < b.right and b.x < a.right and a.y < b.bottom and b.y < a.bottom
            assert abs(one.run - other.run) <= curved or not meet, (page.caption, one, other)


def test_the_contents_give_the_pages_where_things_are(kit):
    listed = kit.pages[0].text().partition("Contents")[2].partition("Howtomakeit")[0]
    # A page's number may be followed at once by the count in the next title.
    expected = ""
    for start, name in (("Rules", "Rules"), ("Cards ", "cards"), ("Backs ", "backs"), ("Banded ", "wheels")):
        if pages := captioned(kit.pages, start):
            first, last = kit.pages.index(pages[0]) + 1, kit.pages.index(pages[-1]) + 1
            expected += f".*{name}" + (f"pages{first}–{last}" if last > first else f"page{first}")
    assert re.match(expected, listed)
    assert listed.endswith(str(len(kit.pages)))


def test_the_rule_sheet_has_every_rule_and_marks_the_house_rulings(kit):
    printed = "".join(page.text() for page in captioned(kit.pages, "Rules"))
    sheet = rule_sheet(kit.game)
    for rule in (*sheet.rules, *sheet.general):
        assert squeezed(f"{rule.id} {rule.title} {'(house ruling)' * rule.ruling} {rule.text}") in printed
    assert squeezed(sheet.intro) in printed
    assert squeezed(sheet.example) in printed


def test_no_sheet_is_spent_on_the_rules_last_few_lines(kit):
    sheets = [len(page.text()) for page in captioned(kit.pages, "Rules")]
    assert sheets[-1] > sheets[0] / 15


def test_the_cut_cards_are_the_engines_decks(kit):
    game, cut = kit.game, printed_cards(kit)
    printed = Counter(number for number, _, _ in cut)
    assert printed == Counter(card.number for card in game.cards)
    for players in (game.min_players, game.max_players):
        match = Match(game, game.setup([f"P{seat}" for seat in range(players)], {}, Shuffles(1)))
        assert Counter(number for pile in match.state.piles for number in pile.numbers) <= printed
    faces = {card.number: words_of(card_picture(game, card)) for card in game.cards}
    for number, page, cell in cut:
        assert sorted(cell[2:]) == pytest.approx([63, 88], abs=0.05)
        assert page.text(cell) == faces[number]


def test_a_photograph_of_a_sheet_gives_each_cards_code_and_one_of_its_backs_none(kit):
    chance, cut = Random(kit.game.id), printed_cards(kit)
    for sheet in [chance.choice(cut)[1]] if cut else ():
        photo = opened(io.BytesIO(photograph(sheet.picture(6), any_shot(chance)._replace(grey=True))), "")
        printed = {Code.of(kit.game.id, number) for number, page, _ in cut if page is sheet}
        assert {card.code for card in read(photo, thorough=False).cards} == printed
    for backs in captioned(kit.pages, "Backs ")[:1]:
        assert not read(backs.picture(4).convert("L"), thorough=False).cards


def test_a_cut_that_is_a_little_off_loses_no_word_of_a_card(kit):
    for page in captioned(kit.pages, "Cards "):
        xs, ys = page.cuts()
        for letter in page.letters:
            box = letter.box.centred(letter.box.width + 3, letter.box.height + 3)
            crossed = any(box.x < x < box.right for x in xs) or any(box.y < y < box.bottom for y in ys)
            assert not crossed or holds(page.foot, *letter.middle), (page.caption, letter)


def test_each_back_lands_behind_a_card_of_its_deck(kit):
    decks = {card.number: card.deck for card in kit.game.cards}
    fronts, backs = captioned(kit.pages, "Cards "), captioned(kit.pages, "Backs ")
    assert len(backs) == (len(fronts) if len(set(decks.values())) > 1 else 0)
    for number, page, cell in printed_cards(kit) if backs else ():
        behind = backs[fronts.index(page)].text(cell._replace(x=page.width - cell.right))
        assert behind.lower() == squeezed(decks[number] + kit.game.name).lower()


def test_every_piece_is_there_whole_at_its_true_size(kit):
    for piece in kit.game.pieces:
        size = pytest.approx(sorted((piece.width_mm, piece.height_mm)), abs=0.05)
        if tiles := captioned(kit.pages, f"{piece.title}: "):
            assert sorted(assembled_mm(tiles)) == size
            continue
        pages = [page for page in kit.pages if page.caption == piece.title]
        copies = [(page, cell) for page in pages for cell in page.cells() if page.text(cell)]
        assert len(copies) == piece.copies
        for page, cell in copies:
            assert sorted(cell[2:]) == size
            assert page.text(cell) == words_of(piece_picture(kit.game, piece))
            for box in (letter.box for letter in page.letters if holds(cell, *letter.middle)):
                assert holds(cell, box.x, box.y) and holds(cell, box.right, box.bottom), piece.title


def assembled_mm(tiles):
    """Cut and join the tiles as the kit says, checking that the picture carries on at each seam."""

    def place(page):
        found = dict(re.findall(r"(row|column) (\d+)", page.caption))
        return int(found.get("row", 1)), int(found.get("column", 1))

    laid = {place(page): page for page in tiles}
    rows, columns = max(laid)
    assert len(laid) == rows * columns
    # The tiles are equal and centred, so the first one's outer marks give the window that all show.
    (left, *_), (top, *_) = laid[1, 1].cuts()
    right, bottom = laid[rows, columns].cuts()[0][-1], laid[rows, columns].cuts()[1][-1]
    step_x, step_y = right - left - OVERLAP_MM, bottom - top - OVERLAP_MM
    for (row, column), page in laid.items():
        xs, ys = page.cuts()
        assert xs[0] == pytest.approx(left + (column > 1) * OVERLAP_MM / 2, abs=0.02)
        assert ys[0] == pytest.approx(top + (row > 1) * OVERLAP_MM / 2, abs=0.02)
        if column > 1:
            strip = Box(left, top, OVERLAP_MM, bottom - top)
            assert alike(page, strip, laid[row, column - 1], strip._replace(x=left + step_x))
        if row > 1:
            strip = Box(left, top, right - left, OVERLAP_MM)
            assert alike(page, strip, laid[row - 1, column], strip._replace(y=top + step_y))
    return columns * step_x + OVERLAP_MM, rows * step_y + OVERLAP_MM


def alike(page, box, other_page, other_box):
    def seen(page, box):
        picture = page.picture(4).convert("L")
        across, down = picture.width / page.width, picture.height / page.height
        edges = [across * (box.x + 1), down * (box.y + 1), across * (box.right - 1), down * (box.bottom - 1)]
        return picture.resize((int(box.width), int(box.height)), box=edges)

    one, other = seen(page, box), seen(other_page, other_box)
    return ImageStat.Stat(one).stddev[0] > 5 and ImageChops.difference(one, other).getextrema()[1] < 40


def test_printed_borders_are_within_half_a_degree_of_the_wheels(kit):
    for insert, bands in printed_inserts(kit):
        for band, wheel in enumerate(bands, 1):
            printed = insert.borders(band)
            assert len(printed) == len(wheel.borders), wheel.title
            for border in wheel.borders:
                assert min(max(degrees_apart(end, border) for end in ends) for ends in printed) < 0.5


def test_an_arrow_points_at_the_colour_and_the_words_of_what_the_referee_calls(kit):
    for insert, bands in printed_inserts(kit):
        picture = insert.page.picture(5)
        for band, wheel in enumerate(bands, 1):
            if wheel.pawns is not None:
                assert "".join(text for text, _ in insert.letters(band)).startswith("102030")
                continue
            radius = OUTER_MM - (band - 1) * insert.depth_mm - 0.6
            words = defaultdict(str)
            for text, angle in insert.letters(band)[len(bands) > 1 :]:
                words[wheel.outcome_at(angle)] += text
            for sector, start, degrees in wheel.spans():
                label = re.escape(squeezed(sector.label or sector.outcome))
                assert re.fullmatch(rf"({label}\.?)+", words[sector.outcome]), wheel.title
                for angle in (start + 1.5, start + degrees - 1.5):
                    dot = tuple(int(5 * mm) for mm in point(radius, angle, *insert.centre))
                    assert picture.getpixel(dot) == pytest.approx(ImageColor.getrgb(sector.colour), abs=2)


def test_inserts_fit_the_spinners_seat(kit):
    radius = INSERT.outer_diameter_mm / 2
    for insert, _ in printed_inserts(kit):
        assert insert.hole_diameter_mm == pytest.approx(INSERT.hole_diameter_mm, abs=0.05)
        assert min(y for _, y in insert.edge) == pytest.approx(-radius, abs=0.05)
        assert [r for r, _ in insert.slot] == pytest.approx([INSERT.hole_diameter_mm / 2, radius], abs=0.05)
        assert all(degrees_apart(angle, INSERT.slot_degrees) < 0.1 for _, angle in insert.slot)
        for side in (-1, 1):
            floor = point(radius - INSERT.notch_depth_mm, INSERT.notch_degrees)
            corner = point(side * INSERT.notch_width_mm / 2, INSERT.notch_degrees + 90, *floor)
            assert pytest.approx(corner, abs=0.05) in insert.edge
        picture = insert.page.picture(2)
        for degrees, ink in ((-0.8, True), (0.8, True), (-3, False)):
            dot = tuple(int(2 * mm) for mm in point(radius - 1, degrees, *insert.centre))
            assert (picture.getpixel(dot)[0] < 100) == ink, "the zero mark"


def test_the_band_that_the_screen_names_is_printed_with_that_number_and_title(kit):
    for insert, bands in printed_inserts(kit):
        for wheel in bands if len(bands) > 1 else ():
            advice = mounts(kit.game, [bands[0], wheel], ["main"], has_pond=False)[wheel.name].advice
            number, title, named = re.fullmatch(r"Read band (\d), “(.*)”, of the b(.*)", advice).groups()
            assert insert.page.caption == f"B{named}"
            assert insert.letters(int(number))[0][0] == number
            assert squeezed(f"Band {number}: {title}") in "".join(text for text, _ in insert.letters(0))
