import { load } from "./load.js";
import start from "./wasm/pdf.js";

await load(start, new URL("./wasm/pdf_bg.wasm", import.meta.url));

export * from "./wasm/pdf.js";
