// What wasm-bindgen generates from crates/web.
export default function init(options: { module_or_path: string | Promise<Uint8Array> }): Promise<unknown>;

/** `source` has the messages of `language`. Calls back once the game is on screen. */
export function start(site: Site, language: string, source: string, onPainted: (nothing?: undefined) => void): void;

export interface Site {
  /** The site's root and the directory of its assets: absolute, each with its slash. */
  root: string;
  assets: string;
  /** The game whose page this is, or "" on the front page. */
  game: string;
  /** The language of the page that was loaded. */
  language: string;
  /** What the site is called. */
  name: string;
  /** The address behind the feedback link. */
  feedback?: string;
  /** About so many of a variant's shuffles in so many can be won, if that has been surveyed. */
  odds(variant: string): [number, number] | undefined;
  /** Rejects unless the bytes are this release's. A later call tries afresh. */
  load(name: string): Promise<Uint8Array>;
  /** Calls back once, when a newer release waits. */
  onUpdate(callback: () => void): void;
  /** Has the language that the page is now in kept for offline play. */
  keepOffline(): void;
  /** Reloads into that release. */
  applyUpdate(): void;
}
