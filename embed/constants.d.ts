// What `scripts/embed.mjs` fills in.

/** The first story of each demo. */
declare const FIRST_STORIES: Record<string, string>;
/** The player's script, whose name changes with its content. */
declare const PLAYER_FILE: string;
declare const PLAYER_CSS: string;
/** Changes with the style sheet that a trace's still is shown with. */
declare const STILL_SHEET_ID: string;
/** The base path that the rest of the site was built for. */
declare const SITE_PATH: string;

declare const LAB_IDS: string[];
/** The script with the workbench, whose name changes with its content. */
declare const LAB_FILE: string;
declare const LAB_CSS: string;
declare const LAB_STILL_CSS: string;
/** Rspack's own: the folder that it fetches chunks from. */
declare let __webpack_public_path__: string;
