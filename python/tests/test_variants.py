"""Other sizes and rules: known answers, the command's, and what is particular to Python."""

import csv
import json
import pickle
import warnings
from itertools import permutations, product
from xml.etree import ElementTree

import numpy as np
import pytest
from support import (
    BEYOND_REACH,
    CLASHING,
    EMPTY,
    EXAMPLES,
    PUZZLE,
    SOLUTION,
    cells,
    command,
    command_json,
)

import nonet

PATH = EXAMPLES / "variants.csv"
with PATH.open(newline="") as file:
    KNOWN = {row["name"]: (row["puzzle"], row["solution"]) for row in csv.DictReader(file)}
PUZZLES, SOLUTIONS = map(list, zip(*KNOWN.values(), strict=True))
SIX, KILLER = KNOWN["six"][0], KNOWN["killer"][0]
FOUR = "1..4" + "." * 12
BROKEN_CAGE = ".Shape~4x4.Cage~3~R1C1~R1C2.~R1C1_1~R1C2_4"
# f-puzzles has no key for this sum.
UNWRITABLE = ".Shape~4x4.Sum~2~R1C1~R2C3"

pytestmark = pytest.mark.filterwarnings("error")


def with_keys(puzzle, **keys):
    return json.dumps(json.loads(nonet.convert(puzzle, "fpuzzles")) | keys)


@pytest.mark.parametrize("name", KNOWN)
def test_known_answers(name):
    puzzle, solution = KNOWN[name]
    grid = nonet.Grid(puzzle)
    copy = pickle.loads(pickle.dumps(grid))
    assert (copy, hash(copy), grid.side**2) == (grid, hash(grid), len(solution))
    for form in (puzzle, puzzle.encode(), copy):
        assert (str(nonet.solve(form)), nonet.count(form)) == (solution, 1)
    assert nonet.check(puzzle) == nonet.Check("unique", nonet.solve(puzzle), None, ())
    assert grid.clues == np.count_nonzero(grid) < nonet.solve(grid).clues
    assert np.array(grid).tolist() == grid.tolist()
    assert (
        ElementTree.fromstring(grid._repr_svg_()).get("aria-label").endswith(grid.statements()[-1])
    )
    for format in ("line", "link"):
        written = nonet.convert(puzzle, format)
        assert [written] == command("convert", "--format", format, puzzle)
        assert np.array_equal(nonet.solve(written), nonet.solve(puzzle))


def test_statuses_are_the_commands():
    for puzzle in (KILLER, FOUR, BROKEN_CAGE, "12.........3.3..", PUZZLE, CLASHING):
        [expected] = command_json("solve", puzzle)
        found = nonet.check(puzzle)
        assert found.status == expected["status"]
        assert (found.solution and str(found.solution)) == expected.get("solution")


def test_counts_match_brute_force():
    lines = list(permutations(range(1, 5)))
    grids = np.array(list(product([it for it in lines if it[::3] == (1, 4)], lines, lines, lines)))

    def differ(groups):
        return (np.sort(groups, axis=-1) == [1, 2, 3, 4]).all(axis=(1, 2))

    latin = grids[differ(grids.transpose(0, 2, 1))]
    boxed = latin[differ(latin.reshape(-1, 2, 2, 2, 2).transpose(0, 1, 3, 2, 4).reshape(-1, 4, 4))]
    diagonals = np.stack([boxed.diagonal(0, 1, 2), boxed[:, ::-1].diagonal(0, 1, 2)], axis=1)
    rows = np.reshape(cells(FOUR), (4, 4))
    for form in (FOUR, cells(FOUR), rows, nonet.Grid(FOUR)):
        assert nonet.count(form) == len(boxed)
        assert nonet.count(form, boxes=(1, 4)) == len(latin)
        assert nonet.count(form, rules=["x"], size=4) == differ(diagonals).sum()
    assert nonet.solve(rows).tolist() == boxed[0].tolist()


def test_rules_reach_every_form_of_a_classic_puzzle():
    [expected] = command("solve", "--rules", "x,anti-king", EMPTY)
    options = {"rules": "x,anti-king"}
    for form in (EMPTY, cells(EMPTY), nonet.Grid(EMPTY)):
        assert f"{nonet.solve(form, **options)} multiple" == expected
    solutions, counts = nonet.solve_many(np.array([cells(EMPTY), cells(SOLUTION)]), **options)
    assert (solutions.tolist(), counts.tolist()) == ([cells(expected[:81]), [0] * 81], [2, -1])


def test_a_breach_is_named():
    found = nonet.check(BROKEN_CAGE)
    assert (found.status, found.clashes) == ("invalid", ("r1c1", "r1c2"))
    assert nonet.check(CLASHING).clashes == ("r1c1", "r1c2")
    for function in (nonet.Grid, nonet.solve, nonet.count):
        with pytest.raises(ValueError, match="cage") as caught:
            function(BROKEN_CAGE)
        assert str(found) == f"invalid: {caught.value}"


@pytest.mark.parametrize(
    ("puzzle", "options", "cause"),
    [
        (FOUR, {"rules": "anti-queen"}, "rules: .*anti-queen"),
        (FOUR, {"rules": [1]}, "rules must be"),
        (FOUR, {"size": 26}, "size: .*26x26"),
        (FOUR, {"size": 4.0}, "size must be"),
        (FOUR, {"boxes": "2x3", "size": 4}, "boxes: .*do not fit"),
        (FOUR, {"boxes": 4}, "boxes must be"),
        (SIX, {"rules": "windoku"}, "windoku needs"),
        (FOUR, {"timeout": 0}, "timeout must be"),
        ([5] + [0] * 15, {}, "r1c1.*0 to 4"),
        (".Lunchbox~5~R1C1~R1C2~R1C3", {}, "Lunchbox"),
    ],
)
def test_bad_input_names_its_cause(puzzle, options, cause):
    with pytest.raises(ValueError, match=cause):
        nonet.solve(puzzle, **options)


@pytest.mark.parametrize("puzzle", [SIX, KILLER], ids=["six", "killer"])
def test_steps_and_grades_are_the_commands(puzzle):
    for name, function in (("hint", nonet.hint), ("explain", nonet.explain)):
        found, [told] = function(puzzle), command_json(name, puzzle)
        assert [step.text for step in found] == [step["text"] for step in told["steps"]]
        assert found.steps
        assert not found.stuck
    rating, [told] = nonet.rate(puzzle), command_json("rate", puzzle)
    assert str(rating) == f"hardest={told['hardest']} {told['grade']}"
    assert np.isnan([rating.er, rating.ep, rating.ed]).all()
    assert {pickle.loads(pickle.dumps(rating))} == {rating}


def test_hints_take_a_board_and_rules():
    board = nonet.Grid(SIX).tolist()
    board[0][0] = 2
    assert [mistake.cell for mistake in nonet.hint(SIX, entries=board).mistakes] == ["r1c1"]
    diagonal = (EXAMPLES / "diagonal.txt").read_text()
    assert nonet.hint(diagonal, rules="x").steps
    with pytest.raises(ValueError, match="several solutions"):
        nonet.hint(diagonal)
    with pytest.raises(ValueError, match="classic puzzles only"):
        nonet.explain(SIX, scale="se")
    for function in (nonet.hint, nonet.explain, nonet.rate):
        with pytest.raises(TimeoutError):
            function(BEYOND_REACH, timeout=0.01)
    assert nonet.Grid(FOUR, rules="x").candidates()[2][2] == {2, 3, 4}


def test_ratings_of_both_kinds_sort_by_grade_and_come_in_batches():
    easy, medium = nonet.rate(SIX), nonet.rate(PUZZLE)
    assert (easy.grade, medium.grade) == ("easy", "medium")
    assert sorted([medium, easy]) == [easy, medium]
    ratings, counts = nonet.rate_many([SIX, PUZZLE, FOUR, BROKEN_CAGE])
    assert counts.tolist() == [1, 1, 2, -1]
    assert ratings["grade"].tolist() == ["easy", "medium", "", ""]
    assert np.isnan(ratings["er"]).tolist() == [True, False, True, True]
    assert nonet.rate_many([BEYOND_REACH], timeout=0.01)[1].tolist() == [-2]


@pytest.mark.parametrize("function", [nonet.canon, nonet.shuffle])
def test_classic_functions_say_so(function):
    for puzzle, cause in ((SIX, "only 9x9"), (KILLER, "only classic")):
        for form in (puzzle, nonet.Grid(puzzle)):
            with pytest.raises(ValueError, match=cause):
                function(form)


def test_what_cannot_be_written_is_refused_and_still_pickles():
    with pytest.raises(ValueError, match="cannot express"):
        nonet.convert(UNWRITABLE, "link")
    with pytest.raises(ValueError, match="format: "):
        nonet.convert(FOUR, "doc")
    assert nonet.count(pickle.loads(pickle.dumps(nonet.Grid(UNWRITABLE)))) == 288 // 8


def test_warnings_point_at_the_caller(tmp_path):
    for puzzle, solution in (KNOWN["six"], (PUZZLE, SOLUTION)):
        prose = with_keys(puzzle, ruleset="Kings may not touch.")
        stated = with_keys(puzzle, solution=cells(solution[::-1]))
        for text, warning in ((prose, "may have more rules"), (stated, "states a solution")):
            for function in (nonet.solve, nonet.count, nonet.check):
                with pytest.warns(nonet.PuzzleWarning, match=warning) as caught:
                    function(text)
                assert [it.filename for it in caught] == [__file__]
            with pytest.warns(nonet.PuzzleWarning, match=f"puzzle 1: .*{warning}"):
                assert nonet.solve_many([puzzle, text])[0].tolist() == [solution] * 2
        with pytest.raises(nonet.PuzzleWarning):
            nonet.solve(prose)
    (tmp_path / "prose").write_text(prose)
    with pytest.warns(nonet.PuzzleWarning, match="prose:1: .*more rules"):
        assert list(nonet.read(tmp_path / "prose")) == [nonet.Grid(PUZZLE)]
    with warnings.catch_warnings(record=True):
        warnings.simplefilter("always")
        assert "Kings may not touch." in nonet.convert(prose, "fpuzzles")


def test_timeouts():
    for function in (nonet.solve, nonet.count):
        with pytest.raises(TimeoutError):
            function(BEYOND_REACH, timeout=0.01)
    with pytest.raises(TimeoutError):
        nonet.count(EMPTY, None, timeout=0.01)
    assert nonet.check(BEYOND_REACH, timeout=0.01).status == "timeout"
    solutions, counts = nonet.solve_many([BEYOND_REACH, PUZZLE], timeout=0.01)
    assert (solutions.tolist(), counts.tolist()) == (["", SOLUTION], [-2, 1])
    assert nonet.count_many([EMPTY, CLASHING], None, timeout=0.01).tolist() == [-2, -1]


@pytest.mark.parametrize("threads", [1, 3])
def test_a_batch_mixes_sizes_and_rules(threads):
    puzzles = [*PUZZLES, PUZZLE, None, BROKEN_CAGE, nonet.Grid(KILLER)] * 20
    solutions, counts = nonet.solve_many(puzzles, threads=threads)
    assert solutions.tolist() == [*SOLUTIONS, SOLUTION, "", "", KNOWN["killer"][1]] * 20
    assert counts.tolist() == ([1] * len(PUZZLES) + [1, -1, -1, 1]) * 20
    assert nonet.count_many(puzzles, threads=threads).tolist() == counts.tolist()
    assert nonet.rate_many([KILLER, SIX])[1].tolist() == [1, 1]


@pytest.mark.parametrize("form", [np.array, list])
def test_a_batch_of_small_integer_grids_keeps_its_shape(form):
    solution = [[1, 2, 3, 4], [3, 4, 1, 2], [2, 1, 4, 3], [4, 3, 2, 1]]
    puzzles = form([[[0] * 4, *solution[1:]], [[5] * 4] * 4, [[0] * 4] * 4])
    solutions, counts = nonet.solve_many(puzzles)
    assert solutions.tolist() == [solution, [[0] * 4] * 4, solution]
    assert (solutions.dtype, counts.tolist()) == (np.uint8, [1, -1, 2])
    assert nonet.count_many(puzzles).tolist() == [1, -1, 288]


def test_a_short_line_after_a_classic_one_is_damaged():
    assert nonet.solve_many([PUZZLE, SIX, KILLER])[1].tolist() == [1, -1, 1]
    assert nonet.solve_many([PUZZLE, SIX], size=6)[1].tolist() == [1, 1]


def test_reading_a_file(tmp_path):
    assert list(nonet.read(PATH)) == [nonet.Grid(puzzle) for puzzle in PUZZLES]
    path = tmp_path / "puzzles"
    path.write_text(f"{FOUR}\n{BROKEN_CAGE}\n")
    assert list(nonet.read(path, strict=False, rules="x")) == [nonet.Grid(FOUR, rules="x"), None]
    with pytest.raises(ValueError, match=r"puzzles:2:1: .*cage"):
        list(nonet.read(path))


def test_generates_what_the_command_does():
    made = nonet.generate(3, size=6, rules=["killer", "x"], grade="medium", seed=5)
    options = ["-n", "3", "--size", "6", "--rules", "x,killer", "--grade", "medium", "--seed", "5"]
    rows = command_json("generate", *options)
    assert [nonet.convert(puzzle) for puzzle in made] == [row["puzzle"] for row in rows]
    assert [nonet.count(puzzle) for puzzle in made] == [1, 1, 1]
    with pytest.raises(ValueError, match="no 4x4 grid is anti-king"):
        nonet.generate(size=4, rules="anti-king")
