import { load } from "./load.js";
import start from "./wasm/scan.js";

await load(start, new URL("./wasm/scan_bg.wasm", import.meta.url));

export * from "./wasm/scan.js";
