import { frame, generate, hint, solve, svg } from "nonet";
import * as game from "nonet/game";

const [puzzle] = generate(1, { seed: 7, grade: "hard" });
const { book } = await import("nonet/pdf");

// This fails unless the picture is a whole and well-formed file.
const image = new Image();
const picture = svg(puzzle, { step: hint(puzzle).steps[0] });
image.src = URL.createObjectURL(new Blob([picture], { type: "image/svg+xml" }));
await image.decode();

const output = document.createElement("output");
output.textContent = JSON.stringify({
  puzzle,
  solution: solve(puzzle),
  pdf: new TextDecoder().decode(book([puzzle]).subarray(0, 4)),
  isOneGame: game.frame === frame,
});
document.body.append(output);
