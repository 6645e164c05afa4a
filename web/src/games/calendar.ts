/** Days, written as `2027-01-04`. */

const DAY_MS = 86_400_000;

function dayAt(time: number): string {
  return new Date(time).toISOString().slice(0, "yyyy-mm-dd".length);
}

/** The local date. */
export function today(): string {
  const now = new Date();
  return dayAt(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()));
}

export function dayBefore(day: string): string {
  return dayAt(Date.parse(day) - DAY_MS);
}

export function isDay(value: unknown): value is string {
  return typeof value === "string" && !Number.isNaN(Date.parse(value));
}
