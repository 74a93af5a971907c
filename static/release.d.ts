/** What the service worker caches. */
declare const RELEASE: {
  name: string;
  /** A word that this release's page holds, and no other's. */
  page: string;
  files: { path: string; integrity?: string }[];
};
