/** The little that is used of Node, whose types a browser's program does not have. */
interface Host {
  process?: { getBuiltinModule?(name: "node:fs"): { readFileSync(path: URL): BufferSource } };
}

type Start = (options: { module_or_path: URL | BufferSource }) => Promise<unknown>;

/** Starts a wasm module. Node's `fetch` does not read files. */
export async function load(start: Start, url: URL): Promise<void> {
  const host = globalThis as Host;
  const files = url.protocol === "file:" ? host.process?.getBuiltinModule?.("node:fs") : undefined;
  await start({ module_or_path: files?.readFileSync(url) ?? url });
}
