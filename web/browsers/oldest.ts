/** The oldest browsers that the client runs in. `public/browser-check.js` turns away older ones. */
export const OLDEST = { chrome: "90", safari: "15.4", safari_ios: "15.4", firefox: "102" };

export const BUILD_TARGETS = Object.entries(OLDEST).map(
  ([browser, version]) => browser.replace("safari_", "") + version,
);
