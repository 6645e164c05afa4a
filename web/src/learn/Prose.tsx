import type { MarkedToken, Token, Tokens } from "marked";
import type { ComponentChildren, JSX } from "preact";
import { addressOf } from "../shell/route";

/** The manual's Markdown as elements. */
export function Prose({ tokens }: { tokens: readonly Token[] }): JSX.Element {
  return <>{tokens.map((token) => element(token as MarkedToken))}</>;
}

function element(token: MarkedToken): ComponentChildren {
  const inside = "tokens" in token && token.tokens ? <Prose tokens={token.tokens} /> : token.raw;
  switch (token.type) {
    case "paragraph":
      return <p>{inside}</p>;
    case "codespan":
      return <code>{token.text}</code>;
    case "em":
      return <em>{inside}</em>;
    case "strong":
      return <strong>{inside}</strong>;
    case "link":
      // The manual's other pages are not in the app.
      if (!token.href.startsWith("#")) return inside;
      return <a href={addressOf("learn", token.href.slice(1))}>{inside}</a>;
    case "table":
      return <Table table={token} />;
    default:
      return inside;
  }
}

function Table({ table }: { table: Tokens.Table }): JSX.Element {
  return (
    <table>
      <thead>
        <tr>
          {table.header.map(({ text }) => (
            <th key={text}>{text}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {table.rows.map((row) => (
          <tr key={row[0]?.text}>
            {row.map(({ text, tokens }) => (
              <td key={text}>
                <Prose tokens={tokens} />
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
