/** The oldest browsers that work, by their names in MDN's tables. index.html turns older ones away. */
export const OLDEST = { chrome: 104, firefox: 104, safari: 16, safari_ios: 16 } as const;

export const BUILD_TARGET = Object.entries(OLDEST).map(
  ([name, version]) => `${name.replace('safari_', '')}${version}`,
);
