import { load } from "./load.js";
import start from "./wasm/engine.js";

await load(start, new URL("./wasm/engine_bg.wasm", import.meta.url));

export * from "./wasm/engine.js";
