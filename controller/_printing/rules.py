"""The rule sheet, in two columns. No rule is split between columns unless it is longer than one."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any, NamedTuple

from controller._printing.canvas import Canvas, Page, Section, Type
from games.engine import Game, Option, Rule, rule_sheet

_TITLE, _HEADING = Type(6, bold=True), Type(4.2, bold=True)
_NAME, _BODY = Type(3.2, bold=True), Type(3.1)
_LEADING = 1.36
_SPACINGS = (1, 0.95, 0.9)
_GAP_MM, _GUTTER_MM, _INDENT_MM = 2.6, 6, 2.5


class _Line(NamedTuple):
    text: str
    style: Type
    ruling: bool = False

    @property
    def height_mm(self) -> float:
        return self.style.size_mm * _LEADING if self.text else _GAP_MM


def rules_section(canvas: Canvas, game: Game[Any]) -> Section:
    """Its lines are set a little closer where that saves a sheet."""
    area = canvas.paper.area
    blocks = list(_blocks(canvas, game, (area.width - _GUTTER_MM) / 2 - _INDENT_MM))
    layouts = {spacing: _pages(blocks, area.height / spacing) for spacing in _SPACINGS}
    spacing = min(layouts, key=lambda each: len(layouts[each]))
    return Section("Rules", [Page("Rules", partial(_draw, canvas, it, spacing)) for it in layouts[spacing]])


def _pages(blocks: Sequence[list[_Line]], height_mm: float) -> list[list[list[_Line]]]:
    columns: list[list[_Line]] = [[]]
    for block in blocks:
        for part in [block] if _height_mm(block) <= height_mm else [[line] for line in block]:
            if _height_mm([*columns[-1], *part]) > height_mm:
                columns.append([])
            columns[-1] += part
        columns[-1].append(_Line("", _BODY))
    return [columns[first : first + 2] for first in range(0, len(columns), 2)]


def _height_mm(lines: Sequence[_Line]) -> float:
    return sum(line.height_mm for line in lines)


def _blocks(canvas: Canvas, game: Game[Any], width_mm: float) -> Iterator[list[_Line]]:
    def lines(text: str, style: Type, ruling: bool = False) -> list[_Line]:
        return [_Line(line, style, ruling) for line in canvas.wrap(text, style, width_mm)]

    def rule(each: Rule) -> list[_Line]:
        name = f"{each.id} {each.title}" + (" (house\N{NO-BREAK SPACE}ruling)" if each.ruling else "")
        return lines(name, _NAME, each.ruling) + lines(each.text, _BODY, each.ruling)

    def headed(heading: str, blocks: list[list[_Line]]) -> list[list[_Line]]:
        return [lines(heading, _HEADING) + blocks[0], *blocks[1:]] if blocks else []

    sheet = rule_sheet(game)
    yield lines(game.name, _TITLE) + lines(sheet.intro, _BODY)
    yield lines("A bar marks a house ruling, which fills a hole in the designer's rules.", _BODY, True)
    yield from map(rule, sheet.rules)
    yield from headed("An example", [lines(sheet.example, _BODY)])
    options = [
        lines(_offer(option), _NAME) + lines(option.help, _BODY) for option in game.options if option.help
    ]
    yield from headed("Options", options)
    yield from headed("At every table", [*map(rule, sheet.general)])


def _offer(option: Option) -> str:
    """Its name, with its choices if they are few."""
    few = 0 < len(option.choices) <= 8
    return f"{option.label}: {', '.join(map(str, option.choices))}" if few else option.label


def _draw(canvas: Canvas, columns: Sequence[Sequence[_Line]], spacing: float) -> None:
    area = canvas.paper.area
    for place, column in enumerate(columns):
        x, y = area.x + place * (area.width + _GUTTER_MM) / 2, area.y
        for line in column:
            if line.ruling:
                canvas.line(x + 0.4, y + 0.4, x + 0.4, y + line.height_mm * spacing - 0.2, 0.7)
            if line.text:
                canvas.text(x + _INDENT_MM, y + line.style.size_mm, line.text, line.style)
            y += line.height_mm * spacing
