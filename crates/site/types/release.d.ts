// What src/offline.rs puts in front of the service worker.
declare const RELEASE: { id: string; assets: string; paths: string[] };
