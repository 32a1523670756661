// Generated from the Python source by `make types`. Do not edit.
import type { Declaration } from "./core.ts";

export type GameName = "mines" | "memory" | "reflow" | "write";

export const ROUTES = [
  "/",
  "/memory",
  "/write",
  "/decks",
  "/stats",
  "/replay",
  "/devices",
  "/classes",
  "/mines",
  "/reflow",
  "/learn",
  "/analyse",
  "/legolize",
  "/legolize/1",
  "/legolize/2",
  "/legolize/3"
] as const;

export const DECLARED: Record<GameName, Declaration> = {
  "mines": {
    "ways": {
      "together": 16,
      "race": 40,
      "alone": 1
    },
    "has_help": true,
    "has_daily": true,
    "files": {
      "written": {
        "evf": {
          "id": "16aw3Y",
          "values": {},
          "text": "EVF"
        },
        "rawvf": {
          "id": "RupUg4",
          "values": {},
          "text": "RAWVF"
        },
        "mbf": {
          "id": "xzOPhW",
          "values": {},
          "text": "MBF"
        },
        "txt": {
          "id": "xeiujy",
          "values": {},
          "text": "Text"
        }
      },
      "set_ending": ".evfs",
      "same_figure": "bbbv",
      "to_open": {
        "id": "vJ73pu",
        "values": {},
        "text": "Drop or paste a board or a replay here: AVF, EVF, RMV, MVF, RAWVF, MBF, a game ID from Simon Tatham’s Mines, or a tilenook file. Several replays at once go into your statistics."
      },
      "to_import": {
        "id": "WbFFms",
        "values": {},
        "text": "Drop Minesweeper replays, or a folder of them, anywhere on this page. They are counted apart from the games that you play here."
      }
    },
    "figures": [
      {
        "id": "bbbv",
        "unit": "count",
        "better": null,
        "label": {
          "id": "4ZmMMa",
          "values": {},
          "text": "3BV"
        },
        "overall": {
          "id": "0C13bL",
          "values": {},
          "text": "Mean 3BV of wins"
        },
        "shared": false
      },
      {
        "id": "bbbv_done",
        "unit": "count",
        "better": null,
        "label": {
          "id": "xt58kD",
          "values": {},
          "text": "3BV done"
        },
        "overall": {
          "id": "auZ8D4",
          "values": {},
          "text": "Mean 3BV done"
        },
        "shared": false
      },
      {
        "id": "bbbv_per_s",
        "unit": "per-second",
        "better": "higher",
        "label": {
          "id": "4mSYdB",
          "values": {},
          "text": "3BV/s"
        },
        "overall": {
          "id": "bywaV-",
          "values": {},
          "text": "Best 3BV/s"
        },
        "shared": false
      },
      {
        "id": "efficiency",
        "unit": "percent",
        "better": "higher",
        "label": {
          "id": "TXuctE",
          "values": {},
          "text": "Efficiency"
        },
        "overall": {
          "id": "2_Q9mb",
          "values": {},
          "text": "Best efficiency"
        },
        "shared": false
      },
      {
        "id": "flagless_ms",
        "unit": "time",
        "better": "lower",
        "label": {
          "id": "_T-xbO",
          "values": {},
          "text": "No flags"
        },
        "overall": {
          "id": "-8G9pA",
          "values": {},
          "text": "Best without flags"
        },
        "shared": false
      },
      {
        "id": "left_clicks",
        "unit": "count",
        "better": null,
        "label": {
          "id": "DDmnDN",
          "values": {},
          "text": "Left clicks"
        },
        "overall": null,
        "shared": false
      },
      {
        "id": "right_clicks",
        "unit": "count",
        "better": null,
        "label": {
          "id": "GpTu10",
          "values": {},
          "text": "Right clicks"
        },
        "overall": null,
        "shared": false
      },
      {
        "id": "chords",
        "unit": "count",
        "better": null,
        "label": {
          "id": "wJpwEF",
          "values": {},
          "text": "Chords"
        },
        "overall": null,
        "shared": false
      },
      {
        "id": "wasted_clicks",
        "unit": "count",
        "better": null,
        "label": {
          "id": "FY3nM4",
          "values": {},
          "text": "Wasted clicks"
        },
        "overall": null,
        "shared": false
      }
    ],
    "verdicts": [
      {
        "id": "forced",
        "label": {
          "id": "vy0U3P",
          "values": {},
          "text": "a forced guess"
        },
        "overall": {
          "id": "PhsIUD",
          "values": {},
          "text": "Lost to forced guesses"
        }
      },
      {
        "id": "worse",
        "label": {
          "id": "WcTE9K",
          "values": {},
          "text": "a worse guess"
        },
        "overall": {
          "id": "MdIKY-",
          "values": {},
          "text": "Lost to worse guesses"
        }
      },
      {
        "id": "mistake",
        "label": {
          "id": "1B97kr",
          "values": {},
          "text": "a mistake"
        },
        "overall": {
          "id": "ghWlOX",
          "values": {},
          "text": "Lost to mistakes"
        }
      }
    ],
    "cost_figure": null
  },
  "memory": {
    "ways": {
      "turns": 6,
      "race": 40,
      "alone": 1
    },
    "has_help": false,
    "has_daily": true,
    "files": null,
    "figures": [
      {
        "id": "moves",
        "unit": "moves",
        "better": "lower",
        "label": {
          "id": "dG4xC9",
          "values": {},
          "text": "Moves"
        },
        "overall": {
          "id": "CwkeDi",
          "values": {},
          "text": "Best moves"
        },
        "shared": true
      },
      {
        "id": "score",
        "unit": "points",
        "better": "higher",
        "label": {
          "id": "Eq6YVV",
          "values": {},
          "text": "Score"
        },
        "overall": {
          "id": "ggzWb8",
          "values": {},
          "text": "Best score"
        },
        "shared": false
      }
    ],
    "verdicts": [],
    "cost_figure": null
  },
  "reflow": {
    "ways": {
      "race": 40,
      "alone": 1
    },
    "has_help": true,
    "has_daily": true,
    "files": null,
    "figures": [
      {
        "id": "moves",
        "unit": "moves",
        "better": "lower",
        "label": {
          "id": "dG4xC9",
          "values": {},
          "text": "Moves"
        },
        "overall": {
          "id": "CwkeDi",
          "values": {},
          "text": "Best moves"
        },
        "shared": true
      },
      {
        "id": "over_par",
        "unit": "count",
        "better": "lower",
        "label": {
          "id": "L5u6VX",
          "values": {},
          "text": "Over par"
        },
        "overall": {
          "id": "GN6iIi",
          "values": {},
          "text": "Best over par"
        },
        "shared": false
      }
    ],
    "verdicts": [],
    "cost_figure": "moves"
  },
  "write": {
    "ways": {
      "race": 40,
      "alone": 1
    },
    "has_help": false,
    "has_daily": false,
    "files": null,
    "figures": [
      {
        "id": "words",
        "unit": "count",
        "better": null,
        "label": {
          "id": "5tK0NB",
          "values": {},
          "text": "Words"
        },
        "overall": {
          "id": "cMIC9N",
          "values": {},
          "text": "Words in a sitting"
        },
        "shared": false
      },
      {
        "id": "first_try",
        "unit": "percent",
        "better": null,
        "label": {
          "id": "3W3CKy",
          "values": {},
          "text": "First try"
        },
        "overall": {
          "id": "XpwcgC",
          "values": {},
          "text": "Right at first try"
        },
        "shared": false
      },
      {
        "id": "misses",
        "unit": "count",
        "better": null,
        "label": {
          "id": "ob9_6Q",
          "values": {},
          "text": "Misses"
        },
        "overall": {
          "id": "uUXTq8",
          "values": {},
          "text": "Misses in a sitting"
        },
        "shared": false
      }
    ],
    "verdicts": [],
    "cost_figure": "misses"
  }
};
