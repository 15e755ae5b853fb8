import { escapeHtml } from './escape';

/** The title of a page whose trace has none. */
export const RECORDED_TRAFFIC = 'Recorded traffic';

/** The page holds all that it needs, so it may load nothing. */
const POLICY = "default-src 'none'; script-src 'unsafe-inline'";

export interface PageContent {
  title?: string;
  /** A poster or a trace file. */
  json: string;
  /** An SVG, for a viewer that runs no script. */
  still?: string;
}

/** One HTML file that plays from disk. `player` is the script that the build makes from `embed/single-file.tsx`. */
export function toHtml(player: string, { title = RECORDED_TRAFFIC, json, still }: PageContent): string {
  const picture = still
    ? `<figure id="still">${still}</figure>\n<script>document.querySelector('#still').remove()</script>\n`
    : '';
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<title>${escapeHtml(title)} · Wirewalk</title>
<body>
${picture}<main></main>
<script type="application/json" id="content">${json.replaceAll('<', '\\u003c')}</script>
<script>${player}</script>
`;
}
