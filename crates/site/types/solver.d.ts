// What wasm-bindgen generates from crates/worker.
export default function init(options: { module_or_path: URL | Promise<Response> }): Promise<unknown>;
export class Job {
  constructor(question: Uint8Array);
  step(work: number): Uint8Array | undefined;
  progress(): Uint8Array;
  free(): void;
}
