"""Finding the codes in a picture, with zxing-cpp."""

from collections.abc import Sequence
from itertools import product, starmap
from typing import Any, NamedTuple

import numpy as np
from PIL import Image, ImageChops, ImageDraw, ImageFilter

from controller._mat import MARKS
from controller._scanning.mat_finder import perspective
from controller._scanning.refusals import NoReader
from controller._scanning.sight import Sight, Sighting
from games.engine import Code

Box = tuple[int, int, int, int]

_FRAME_PIXELS = 2_500_000
_CELL = 8
_CLOSE_LOOK_PIXELS = 160
# Beside the faintest code on a sheet, another has 0.85 of its detail or more, and lettering seldom 0.75.
_LIKE_A_CODE = 0.7


class _Lens(NamedTuple):
    """One guess at how to sharpen a picture. The reader samples whole pixels, so it does better with a `zoom`."""

    blur_pixels: float
    noise: float = 0.01
    zoom: float = 2


# Each reads many of the codes that those before it cannot.
_LENSES = (
    _Lens(1.5),
    _Lens(1.7, zoom=2.5),
    _Lens(0.8),
    _Lens(1.35, 0.03),
    _Lens(1.7, 0.003),
    _Lens(1.5, zoom=2.5),
    _Lens(1.7, 0.003, 3),
    _Lens(1.2, 0.003, 3),
)
# The busiest patch that holds out is nearly always the code, if any is left.
_FOR_A_FRAME = [_LENSES[:count] for count in (8, 2, 1, 1)]
_FOR_A_PHOTOGRAPH = [[_Lens(blur) for blur in (0.8, 1.1, 1.5, 2, 2.6)]] * 20
# For what still looks like a code, and has not been read.
_AT_LAST = [[*starmap(_Lens, product((1.7, 1.5, 1.35, 1.2, 1.9), (0.01, 0.003, 0.03), (2.5, 3, 2)))]] * 3


def read(picture: Image.Image, *, thorough: bool) -> Sight:
    """A camera's next frame is another chance, so only a photograph is worth a `thorough` search."""
    search = _Search(picture)
    search.look()
    search.look_closely(_FOR_A_FRAME, _LIKE_A_CODE)
    if thorough:
        # How blurred it is, and how large its codes are, is not known.
        scale = 1.0
        while scale * min(picture.size) > 200:
            is_small = picture.width * picture.height * scale**2 <= _FRAME_PIXELS
            search.look(scale=scale)
            for blur in (1.3, 1.8, 2.3) if is_small else ():
                search.look(scale=scale, lens=_Lens(blur))
            scale *= 0.6
        search.look_closely(_FOR_A_PHOTOGRAPH)
        search.look_closely(_AT_LAST, _LIKE_A_CODE)
    found = search.found.values()
    cards = [each for each in found if each.code not in MARKS]
    marks = [each for each in found if each.code in MARKS]
    return Sight(size=picture.size, cards=cards, marks=marks, to_mat=perspective(marks))


class _Search:
    """What has been read is painted out, since the corner marks of one code can be mistaken for another's."""

    def __init__(self, picture: Image.Image) -> None:
        self.found: dict[Code, Sighting] = {}
        self._picture, self._rest = picture, picture.copy()

    def look(self, box: Box | None = None, scale: float = 1, lens: _Lens | None = None) -> bool:
        """Gives whether anything was read. The lens works on the scaled picture."""
        left, top, right, bottom = box = box or (0, 0, *self._rest.size)
        size = round((right - left) * scale), round((bottom - top) * scale)
        part = self._rest.crop(box).resize(size, Image.Resampling.HAMMING)
        if lens:
            part = _through(lens, part)
            scale *= lens.zoom
        barcodes = _barcodes(part)
        for barcode in barcodes:
            at = barcode.position
            corners = [
                (left + point.x / scale, top + point.y / scale)
                for point in (at.top_left, at.top_right, at.bottom_right, at.bottom_left)
            ]
            ImageDraw.Draw(self._rest).polygon(corners, fill=160)
            if code := Code.parsed(barcode.text):
                self.found.setdefault(code, Sighting.model_validate({"code": code, "corners": corners}))
        return bool(barcodes)

    def look_closely(self, tries: Sequence[Sequence[_Lens]], likeness: float = 0) -> None:
        """At the patches with the most fine detail, which is where an unread code is likeliest to be.

        Each patch that holds none uses up one of the `tries`, which are the lenses to look through. A patch
        gets only the first lens if it has less detail than `likeness` times the faintest code's.
        """
        busy, like_a_code = _detail(self._rest), likeness * self._faintest_code()
        while tries and busy.any():
            row, column = map(int, np.unravel_index(busy.argmax(), busy.shape))
            lenses = tries[0] if busy[row, column] >= like_a_code else tries[0][:1]
            busy[max(row - 7, 0) : row + 8, max(column - 7, 0) : column + 8] = 0
            patch = _square(column * _CELL, row * _CELL, _CLOSE_LOOK_PIXELS)
            if not any(self.look(patch, lens=lens) for lens in lenses):
                tries = tries[1:]

    def _faintest_code(self) -> float:
        """The least detail that any code read so far has, or 0."""
        middles = (each.middle for each in self.found.values())
        patches = (self._picture.crop(_square(int(x), int(y), 7 * _CELL)) for x, y in middles)
        return min((_detail(patch)[3, 3] for patch in patches), default=0)


def _square(x: int, y: int, side: int) -> Box:
    return x - side // 2, y - side // 2, x + side // 2, y + side // 2


def _detail(picture: Image.Image) -> np.ndarray:
    """How much fine detail there is in the seven cells by seven round each cell."""
    half = picture.reduce(2)
    detail = ImageChops.difference(half, half.filter(ImageFilter.BoxBlur(1))).reduce(_CELL // 2)
    # Brightened first, or the blur would round the differences away.
    return np.array(detail.point(lambda level: 4 * level).filter(ImageFilter.BoxBlur(3)))


def _through(lens: _Lens, picture: Image.Image) -> Image.Image:
    """Wiener's filter, for a Gaussian blur with the lens's standard deviation."""
    blur, noise, zoom = lens
    levels = np.asarray(picture, np.float32)
    squared = np.fft.fftfreq(picture.height)[:, None] ** 2 + np.fft.rfftfreq(picture.width) ** 2
    kept = np.exp(-2 * (np.pi * blur) ** 2 * squared).astype(np.float32)
    restored = np.fft.irfft2(np.fft.rfft2(levels) * (kept * (1 + noise) / (kept**2 + noise)), levels.shape)
    size = round(zoom * picture.width), round(zoom * picture.height)
    return Image.fromarray(restored.clip(0, 255).astype(np.uint8)).resize(size, Image.Resampling.BICUBIC)


def _barcodes(picture: Image.Image) -> list[Any]:
    try:
        import zxingcpp
    except ImportError as error:
        raise NoReader(
            "Pictures cannot be read here, since zxing-cpp is not installed.\n"
            "It comes ready-made only for 64-bit systems. Use one, or build it with `pip install zxing-cpp`.\n"
            "Tapping and a hand scanner work without it."
        ) from error
    only_qr = zxingcpp.BarcodeFormats(zxingcpp.BarcodeFormat.QRCode)
    return zxingcpp.read_barcodes(picture, formats=only_qr, try_invert=False)
