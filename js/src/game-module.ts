import { load } from "./load.js";
import start from "./wasm/game.js";

await load(start, new URL("./wasm/game_bg.wasm", import.meta.url));

export * from "./wasm/game.js";
