import { grades } from "nonet/game";
import type { JSX } from "preact";
import { streaks, timesByKind } from "./times";
import { capitalised, counted, duration, levelOf } from "./wording";

export function TimesTable(): JSX.Element {
  const { current, longest } = streaks();
  const rows = [...timesByKind()].flatMap(([kind, tallies]) =>
    grades.flatMap((grade) => {
      const tally = tallies[grade];
      return tally ? [{ level: levelOf({ grade, kind }), ...tally }] : [];
    }),
  );
  return (
    <section>
      <h3>Times and streaks</h3>
      <dl class="figures">
        <div>
          <dt>Daily streak</dt>
          <dd>{counted(current, "day")}</dd>
        </div>
        <div>
          <dt>Longest</dt>
          <dd>{counted(longest, "day")}</dd>
        </div>
      </dl>
      {rows.length > 0 && (
        <table class="times" aria-label="Times">
          <thead>
            <tr>
              {["Grade", "Solved", "Best", "Mean"].map((heading) => (
                <th key={heading} scope="col">
                  {heading}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map(({ level, games, total_ms, best }) => (
              <tr key={level}>
                <th scope="row">{capitalised(level)}</th>
                <td>{games}</td>
                <td>
                  {duration(best.elapsed_ms)}
                  {best.hints > 0 && <small> {counted(best.hints, "hint")}</small>}
                </td>
                <td>{duration(total_ms / games)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </section>
  );
}
