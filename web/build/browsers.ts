/** The oldest browsers that the app is built for. The README names them too. */
export const OLDEST = { chrome: 112, firefox: 121, safari: 16.4 };

export const TARGETS = Object.entries(OLDEST).map(([name, version]) => `${name}${version}`);
