/** What the service worker caches. */
declare const RELEASE: {
  name: string;
  /** The release id, which appears in this release's index.html. */
  page: string;
  files: { path: string; integrity?: string }[];
};
