// What wasm-bindgen generates from crates/web.
export default function init(options: { module_or_path: URL }): Promise<unknown>;
export function start(): Promise<void>;
