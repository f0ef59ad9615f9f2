"""The STL files and card templates that `spinref wiring` writes for a rig."""

import math
import os
import re

import pytest

from _spinref_errors import SpinrefError
from controller._wiring.folder import text_files, write_models
from controller._wiring.models import Plan, plan, read_sizes
from hardware.rig import RigFileError, load_spec, parse_spec, shipped_rigs
from tests.controller.wiring.test_circuit import ODD_RIG
from tests.support import need_tool, spinref

PI = shipped_rigs()["pi"].read_text()


def one_spinner(ring):
    return f'{shipped_rigs()["one-spinner"].read_text()}[pixels]\npin = 10\nrings = [{{ name = "main", {ring} }}]'


def files(rig):
    return {model.file: model for model in plan(parse_spec(rig)).models}


def only(part, rig=None):
    need_tool("openscad", "sudo apt install openscad")
    return Plan([model for model in plan(parse_spec(rig or PI)).models if model.part == part])


def test_a_ring_of_sixteen_gets_a_deck_with_its_own_groove_and_every_file_that_the_page_lists(tmp_path):
    need_tool("openscad", "sudo apt install openscad")
    (tmp_path / "rig.toml").write_text(one_spinner("pixels = 16"))
    done = spinref("wiring", "--rig", "rig.toml", "--out", "out", cwd=tmp_path, timeout=600)
    assert done.returncode == 0 and "Left out" not in done.stderr
    assert "OpenSCAD is making 12 " in done.stdout and "44.5 mm outside" in done.stdout
    folder = tmp_path / "out"
    listed = re.findall(r"^\| ((?:stl|card)/\S+)", (folder / "wiring.md").read_text("utf-8"), re.MULTILINE)
    assert {folder / name.replace("\\", "") for name in listed} == set(folder.glob("*/*"))
    points = re.findall(r"vertex (\S+) (\S+) (\S+)", (folder / "stl/deck.stl").read_text())
    floor = [2 * math.hypot(float(x), float(y)) for x, y, z in points if 2 < float(z) < 3]
    assert (min(floor), max(floor)) == pytest.approx((31.8 - 1, 44.5 + 1), abs=0.1)


def test_spinners_share_a_file_only_where_their_rings_and_sensors_agree():
    assert (files(PI)["stl/deck.stl"].copies, files(PI)["stl/leg.stl"].copies) == (3, 9)
    assert "stl/encoder_mount.stl" in files(PI) and "stl/magnet_cup.stl" not in files(PI)
    odd = files(ODD_RIG)
    assert odd["stl/deck-1-左.stl"].users == ("左", "1-3")
    assert odd["stl/deck-2-no.stl"].settings == {"spinner_ring": [44.5, 31.8]}
    assert [odd[f"stl/arrow-{name}.stl"].settings["with_magnet"] for name in ("1-左", "2-no")] == [
        True,
        False,
    ]
    assert odd["stl/magnet_cup.stl"].copies == 3


def test_measured_diameters_and_the_ponds_switches_reach_the_models():
    rig = PI.replace("pixels = 60", "pixels = 60, outer_mm = 172, inner_mm = 156.5").replace(
        "= 8 }", "= 10 }"
    )
    assert files(rig)["stl/dial.stl"].settings == {"clock_ring": [172, 156.5]}
    assert files(rig)["stl/pond.stl"].settings["pond_rings"][-1] == [2, 90, 10]


@pytest.mark.parametrize(
    ("ring", "status"), [("pixels = 60", 0), ("pixels = 24, outer_mm = 86, inner_mm = 72", 1)], ids=str
)
def test_a_ring_that_cannot_fit_is_refused_by_name_and_the_wiring_is_still_written(ring, status, tmp_path):
    (tmp_path / "rig.toml").write_text(one_spinner(ring))
    without_tools = os.environ | {"PATH": str(tmp_path)}
    done = spinref("wiring", "--rig", "rig.toml", "--out", "out", cwd=tmp_path, env=without_tools)
    assert done.returncode == status
    for said in (done.stderr, (tmp_path / "out/wiring.md").read_text("utf-8")):
        assert re.search("Left out: the parts of spinner main. Ring main .* at most 67 mm outside", said)
    assert {path.name for path in (tmp_path / "out").iterdir()} == set(
        text_files(parse_spec(one_spinner(ring)))
    )


def test_the_parts_list_warns_against_a_ring_that_cannot_fit_even_with_no_models(tmp_path):
    (tmp_path / "rig.toml").write_text(PI.replace("pixels = 24", "pixels = 60", 1))
    without_tools = os.environ | {"PATH": str(tmp_path)}
    arguments = "wiring", "--rig", "rig.toml", "--out", "out", "--no-models"
    done = spinref(*arguments, cwd=tmp_path, env=without_tools)
    assert done.returncode == 0
    assert "Ring left has 60 pixels" in done.stderr
    rings = re.findall(r"1,.WS2812 ring, 60 pixels.*", (tmp_path / "out/parts.csv").read_text("utf-8"))
    assert ["does not fit" in line for line in rings] == [True, False]


@pytest.mark.parametrize(
    ("old", "new", "refusal", "absent"),
    [
        ("pixels = 60", "pixels = 93", "the clock's parts. Ring clock has 93 pixels", "dial"),
        ("switches = 1 }", "switches = 2 }", "the pond. Its centre", "pond"),
        ("value = 2", "value = 1", "the pond. Its rings are worth", "pond"),
        ("AMT103", "LPD3806", "the mount of spinner left. No mount fits its LPD3806", "encoder_mount"),
    ],
)
def test_what_cannot_be_made_is_named_and_the_rest_is_kept(old, new, refusal, absent):
    made = plan(parse_spec(PI.replace(old, new).replace('"LPD3806"', '"LPD3806"\noutput = "push-pull"')))
    assert made.refusals[0].startswith(f"Left out: {refusal}")
    assert {"deck", "float", absent} & {model.part for model in made.models} == {"deck", "float"}


@pytest.mark.parametrize(
    ("ring", "said"), [("outer_mm = 66", "only one diameter"), ("outer_mm = 52, inner_mm = 66", "swapped")]
)
def test_diameters_that_make_no_ring_are_refused_on_loading(ring, said):
    with pytest.raises(RigFileError, match=said):
        parse_spec(one_spinner(f"pixels = 24, {ring}"))


def test_a_file_is_made_again_only_if_its_sizes_changed_or_it_was_cut_short(tmp_path):
    (path,) = write_models(only("card_top"), tmp_path, {}).files
    first = path.read_text()
    path.write_text(marked := f"<!-- kept -->{first}")
    assert write_models(only("card_top"), tmp_path, {}).files[0].read_text() == marked
    path.write_text(first[:999])
    assert write_models(only("card_top"), tmp_path, {}).files[0].read_text() == first
    looser = write_models(only("card_top"), tmp_path, read_sizes(["fit = 0.4"])).files[0].read_text()
    assert looser[:-200] != first[:-200]


def test_files_of_another_size_go_even_without_openscad_and_the_makers_own_stay(tmp_path, monkeypatch):
    write_models(only("card_top"), tmp_path, {})
    (tmp_path / "card/mine.svg").write_text("<svg/>")
    smaller = only("card_top", one_spinner("pixels = 12"))
    monkeypatch.setenv("PATH", str(tmp_path))
    assert "OpenSCAD is not installed" in write_models(smaller, tmp_path, {}).warnings[0]
    assert [path.name for path in tmp_path.glob("card/*")] == ["mine.svg"]


def test_a_size_that_the_source_refuses_is_reported_in_its_words(tmp_path):
    written = write_models(only("card_top"), tmp_path, read_sizes(["bearing_diameter=50"]))
    assert written.warnings == [
        "Left out: card/card_top.svg. spinner_ring is 52.3 mm inside, and must be at least 57."
    ]


@pytest.mark.parametrize(
    "size",
    ["fit", "fit=0,3", "fit=1;cube(9)", "fit=-1", "fit=nan", "sensor_board=20", "insert_diameter=90", "x=1"],
)
def test_only_a_known_size_in_figures_is_taken(size):
    with pytest.raises(SpinrefError, match=re.escape(f"--size {size}")):
        read_sizes([size])


def test_no_shipped_rig_has_a_part_left_out():
    assert [plan(load_spec(name)).refusals for name in shipped_rigs()] == [[]] * 4
