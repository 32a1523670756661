// The layers of web/src, from the top. A file may import from its own layer and those below.
const FEATURES = "rooms|records|decks|learn|analyse|devices";
const UI = "ui|locales";
const BELOW_FEATURES = ["sync", "games", "play", "deck", "engine|storage", UI, "lib"];
const LAYERS = ["app", "classes", FEATURES, ...BELOW_FEATURES];

/** The features that belong to one game, and may import it. */
const GAME_OF_FEATURE = { learn: "mines", analyse: "mines" };

const within = (...folders) => `^src/(${folders.join("|")})/`;
const GENERATED = within("engine/generated");
const forbid = (name, comment, from, to) => ({ name, comment, severity: "error", from, to });

export default {
  forbidden: [
    forbid("no-circle", "No file may import itself, however indirectly.", {}, { circular: true }),
    forbid(
      "unresolved",
      "An import that cannot be followed would escape these rules.",
      {},
      { couldNotResolve: true, pathNot: "^virtual:" },
    ),
    forbid(
      "unknown-layer",
      "Give a new folder its place in LAYERS.",
      {},
      { path: "^src/", pathNot: within(...LAYERS) },
    ),
    ...LAYERS.slice(1).map((layer, above) =>
      forbid(
        "imports-point-down",
        "A layer may not import from one above it.",
        { path: within(layer) },
        {
          path: within(...LAYERS.slice(0, above + 1)),
          ...(layer === UI && { pathNot: GENERATED }),
        },
      ),
    ),
    forbid(
      "ui-takes-only-types",
      "The controls may know Python's types, but not its values.",
      { path: within("ui") },
      { path: GENERATED, dependencyTypesNot: ["type-only", "type-import"] },
    ),
    forbid(
      "features-apart",
      "Features meet only in app.",
      { path: within(FEATURES) },
      { path: within(FEATURES), pathNot: "^src/$1/" },
    ),
    forbid(
      "games-apart",
      "What two games share belongs in play, deck or ui.",
      { path: "^src/games/([^/]+)/" },
      { path: within("games"), pathNot: "^src/games/$1/" },
    ),
    ...["classes", ...FEATURES.split("|")].map((feature) =>
      forbid(
        "features-know-no-game",
        "A feature sees a game only as a GameModule or a DeckGame.",
        { path: within(feature) },
        {
          path: within("games"),
          ...(feature in GAME_OF_FEATURE && {
            pathNot: within(`games/${GAME_OF_FEATURE[feature]}`),
          }),
        },
      ),
    ),
  ],
  options: {
    parser: "tsc",
    // Imports of types count too.
    tsPreCompilationDeps: true,
    doNotFollow: { path: "node_modules" },
    enhancedResolveOptions: {
      exportsFields: ["exports"],
      conditionNames: ["import", "types", "default"],
    },
  },
};
