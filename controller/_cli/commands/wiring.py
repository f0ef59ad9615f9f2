"""`spinref wiring`."""

import sys
from collections.abc import Callable
from contextlib import AbstractContextManager
from pathlib import Path
from typing import Annotated

import typer

from _spinref_errors import SpinrefError
from controller._cli.common import RigOption, progress


def register(app: typer.Typer) -> None:
    app.command("wiring")(_wiring)


def _wiring(
    out: Annotated[Path, typer.Option("--out", help="The folder to write into.", show_default=False)],
    rig: RigOption = "pi",
    models: Annotated[
        bool,
        typer.Option(
            "--models/--no-models", help="Also make the STL files and card templates, with OpenSCAD."
        ),
    ] = True,
    size: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME=MM", help="Change a size in the models, as in fit=0.35. May be repeated."),
    ] = None,
) -> None:
    """Make a rig's diagrams, pin table, parts list, power budget, STL files and card templates."""
    from controller._wiring.folder import write_folder, write_models
    from controller._wiring.models import plan, read_sizes
    from hardware.rig import load_spec

    folder = out.expanduser()
    if folder.exists() and not folder.is_dir():
        raise SpinrefError(f"{folder} is a file.\nThe wiring is several files, so give --out a folder.")
    spec, sizes = load_spec(rig), read_sizes(size or [])
    written = write_folder(spec, folder)
    print(f"Wrote {len(written.files)} files to {folder}. Start with {written.files[0]}.", flush=True)
    _warn(written.warnings)
    parts = plan(spec)
    if not models:
        _warn([problem for ring in parts.rings if (problem := ring.problem())])
        return
    made = write_models(parts, folder, sizes, _progress)
    if made.files:
        print(
            f"{len(made.files)} STL files and card templates are in {folder / 'stl'} and {folder / 'card'}."
        )
        for ring in parts.rings:
            if not (ring.is_measured or ring.problem()):
                print(f"{ring}. Measure yours before you print.")
    _warn(made.warnings)
    # A size that was only assumed may be wrong, and must not fail a program that came for the diagrams.
    if any(ring.is_measured and ring.problem() for ring in parts.rings) or (sizes and made.warnings):
        raise typer.Exit(1)


def _progress(total: int) -> AbstractContextManager[Callable[[int], None]]:
    print(
        f"OpenSCAD is making {total} STL files and card templates. --no-models leaves them out.", flush=True
    )
    return progress("Making the parts", total)


def _warn(warnings: list[str]) -> None:
    for warning in warnings:
        print(warning, file=sys.stderr)
