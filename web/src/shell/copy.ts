/** Puts a field's text on the clipboard, and gives what to tell the user. */
export async function copyFrom(field: HTMLInputElement | null): Promise<string> {
  try {
    await navigator.clipboard.writeText(field?.value ?? "");
    return "Copied.";
  } catch {
    field?.select();
    return "The browser would not copy it. It is selected for you to copy.";
  }
}
