// What the bundle puts in front of boot.js: the digest of each asset that the page may load.
declare const DIGESTS: Record<string, string>;
// And for each variant that has been surveyed, about how many shuffles in how many can be won.
declare const ODDS: Record<string, [number, number] | undefined>;

// What it puts in front of the service worker.
declare const RELEASE: {
  id: string;
  assets: string;
  digests: Record<string, string>;
  /** The path of each file that has a fixed name, and some text by which to know it. */
  pages: Record<string, string>;
  /** English first. */
  languages: string[];
};

interface Window {
  /** Fetches that early.js has begun, for boot.js to finish. */
  fairdealRequests: Map<string, Promise<Response>>;
}
