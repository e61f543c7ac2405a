// What wasm-bindgen generates from crates/worker.
export default function init(options: { module_or_path: URL }): Promise<unknown>;
export class Job {
  constructor(position: string);
  step(states: number): string | undefined;
  free(): void;
}
