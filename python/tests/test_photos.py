"""Pictures as input, to the package and to the command."""

import gzip
import io
import json
import pickle
import subprocess

import pytest
from PIL import Image, ImageChops, ImageOps
from support import BINARY, PUZZLE, SOLUTION

import nonet

MARGIN, CELL = 10, 120
# The 9 is a mistake: r1c3 is a 7.
ENTRIES = ".19" + "." * 77 + "3"
DIGITS = "".join(max(pair) for pair in zip(PUZZLE, ENTRIES, strict=True))


def drawn(cells):
    return Image.open(io.BytesIO(nonet.picture(cells))).convert("RGB")


def inside(cell):
    left, top = MARGIN + cell % 9 * CELL, MARGIN + cell // 9 * CELL
    return left + 10, top + 10, left + CELL - 10, top + CELL - 10


def digit(value):
    return drawn(value + "." * 80).crop(inside(0))


def saved(image, format="PNG"):
    page, data = ImageOps.expand(image.reduce(2), 40, "white"), io.BytesIO()
    page.save(data, format)
    return data.getvalue()


@pytest.fixture(scope="module")
def half_solved():
    image = drawn(PUZZLE)
    for cell, value in enumerate(ENTRIES):
        if value != ".":
            blue = ImageOps.colorize(digit(value).convert("L"), (30, 90, 220), "white")
            image.paste(blue, inside(cell))
    return image


@pytest.fixture(scope="module")
def smudged(half_solved, tmp_path_factory):
    """r1c4 has three entries on top of each other, of which none is the answer."""
    ink = ImageChops.darker(ImageChops.darker(digit("2"), digit("4")), digit("7"))
    image = half_solved.copy()
    image.paste(ImageOps.colorize(ink.convert("L"), (30, 90, 220), "white"), inside(3))
    path = tmp_path_factory.mktemp("photos") / "smudged.png"
    path.write_bytes(saved(image))
    return path


def run(*args):
    return subprocess.run([BINARY, *map(str, args)], capture_output=True, text=True, check=False)


@pytest.mark.filterwarnings("ignore::nonet.PuzzleWarning")
@pytest.mark.parametrize(("format", "turn"), [("PNG", 0), ("JPEG", 97), ("WEBP", 180)])
def test_read_gives_givens_and_entries(half_solved, tmp_path, format, turn):
    turned = half_solved.rotate(turn, Image.Resampling.BILINEAR, expand=True, fillcolor="white")
    (tmp_path / "page").write_bytes(saved(turned, format))
    [grid] = nonet.read(tmp_path / "page")
    assert (nonet.convert(grid), str(grid)) == (PUZZLE, DIGITS)
    assert "r1c3" in str(nonet.hint(grid))


@pytest.mark.filterwarnings("error")
def test_bytes_stand_wherever_a_puzzle_can(tmp_path):
    data = saved(drawn(PUZZLE))
    grid = nonet.Grid(gzip.compress(data))
    assert grid == nonet.Grid(PUZZLE) and grid.doubtful == nonet.Grid(PUZZLE).doubtful == ()
    assert str(nonet.solve(data)) == SOLUTION
    assert list(nonet.count_many([data, data[:200], PUZZLE])) == [1, -1, 1]
    assert nonet.Grid(data, rules="x") == nonet.Grid(PUZZLE, rules="x")


def test_doubtful_cells_are_kept_and_warned_of(smudged):
    with pytest.warns(nonet.PuzzleWarning, match=r"smudged\.png: warning: .* r1c4 \("):
        [grid] = nonet.read(smudged)
    with pytest.warns(nonet.PuzzleWarning, match="r1c4"):
        of_bytes = nonet.Grid(smudged.read_bytes())
    with pytest.warns(nonet.PuzzleWarning, match="r1c4"):
        nonet.hint(smudged.read_bytes())
    assert "r1c4" in grid.doubtful
    for other in of_bytes, nonet.Grid(grid), pickle.loads(pickle.dumps(grid)):
        assert (other, other.doubtful) == (grid, grid.doubtful)


def test_the_command_names_doubtful_cells_and_takes_the_correction(smudged, tmp_path):
    converted = run("convert", "--format", "json", smudged)
    reading = json.loads(converted.stdout)
    assert (converted.returncode, converted.stderr) == (0, "")
    assert reading["puzzle"] == PUZZLE and "r1c4" in reading["doubtful"]

    for *args, status in [
        ("convert", smudged, 0),
        ("print", smudged, "-o", tmp_path / "clean.svg", 0),
        ("hint", PUZZLE, "--entries", smudged, 1),
    ]:
        done = run(*args)
        warning = done.stderr.splitlines()[0]
        assert warning.startswith(f"{smudged}: warning: ") and "--format sdk" in warning
        assert all(cell in warning for cell in reading["doubtful"])
        assert done.returncode == status

    reading["entries"] = ".17" + ENTRIES[3:]
    (tmp_path / "page.json").write_text(json.dumps(reading))
    solved = run("solve", tmp_path / "page.json")
    assert (solved.stdout, solved.stderr) == (SOLUTION + "\n", "")

    grids = run("convert", "--format", "sdk", smudged).stdout.splitlines()
    grids[grids.index("[State]") + 1] = "417...8.5"
    (tmp_path / "page.sdk").write_text("\n".join(grids))
    corrected = json.loads(run("convert", "--format", "json", tmp_path / "page.sdk").stdout)
    assert corrected == {"puzzle": PUZZLE, "entries": reading["entries"]}


def test_solve_blames_a_wrong_entry_only_in_a_picture(half_solved, tmp_path):
    page, text = tmp_path / "page.png", tmp_path / "page.json"
    page.write_bytes(saved(half_solved))
    solved = run("solve", page)
    assert (solved.returncode, solved.stdout) == (1, "none\n")
    assert f"{page}: warning: the entries as read include a mistake" in solved.stderr
    assert "as read" not in run("hint", page).stderr
    run("convert", "--format", "json", page, "-o", text)
    solved = run("solve", text)
    assert (solved.stdout, solved.stderr) == ("none\n", "")


def test_givens_without_one_solution_are_warned_of():
    with pytest.warns(nonet.PuzzleWarning, match="givens as read have several solutions"):
        nonet.Grid(saved(drawn("." + PUZZLE[1:])))


def test_a_choice_among_grids_is_warned_of(tmp_path):
    middle, side = drawn(PUZZLE), drawn(PUZZLE[::-1])
    step, path = middle.width + 2 * CELL, tmp_path / "two.png"
    page = Image.new("RGB", (2 * step + middle.width, middle.height), "white")
    page.paste(side, (0, 0))
    page.paste(middle, (step, 0))
    path.write_bytes(saved(page.reduce(2)))

    with pytest.warns(nonet.PuzzleWarning, match=r"two\.png: warning: there are several grids"):
        assert list(nonet.read(path)) == [nonet.Grid(PUZZLE)]
    with pytest.warns(nonet.PuzzleWarning, match="several grids"):
        nonet.Grid(path.read_bytes())
    converted = run("convert", "--format", "json", path)
    assert list(json.loads(converted.stdout)) == ["puzzle", "entries", "doubtful"]
    for done in converted, run("hint", PUZZLE, "--entries", path):
        assert done.returncode == 0 and "crop the picture" in done.stderr


def test_a_picture_without_a_puzzle_says_so(tmp_path):
    (tmp_path / "blank.jpg").write_bytes(saved(Image.new("RGB", (400, 400), "white"), "JPEG"))
    with pytest.raises(ValueError, match=r"blank\.jpg: .*grid"):
        list(nonet.read(tmp_path / "blank.jpg"))
    with pytest.raises(ValueError, match="HEIC"):
        nonet.solve(b"\0\0\0\x18ftypheic\0\0\0\0mif1heic")
