import type { Mark } from '../../trace/format';

/** A host's complaint that a line from the server was not JSON. */
export interface ParseError {
  mark: Mark;
  /** As much of that line as the host gave. */
  text: string | undefined;
}

/** The telling words come early, and a traceback after them can be long. */
const MAX_READ_CHARS = 4000;
/** How many lines of traceback may stand between the Python SDK's complaint and the text that it quotes. */
const MAX_TRACEBACK_LINES = 40;

/** Each gives the stray text, where the message has it. */
const COMPLAINTS = [
  // V8, as Claude Desktop and Cursor pass it on.
  /Unexpected token '.{1,2}', (?:\.{3})?"([^]{0,60}?)"(?:\.{3})? is not valid JSON/,
  /"([^"]{0,60})" is not valid JSON/,
  /Unexpected token .{1,2} in JSON at position/,
  /(?:Unexpected non-whitespace character after|(?:Expected|No number) [^\n]{0,50}? in) JSON at position/,
  // VS Code.
  /Failed to parse message: "((?:[^"\\]|\\.){0,200})/,
  // The Python SDK.
  /Failed to parse JSONRPC message from server/,
];
const PYDANTIC = /type=json_invalid, input_value=['"](.{0,200}?)['"], input_type/;

/** Said before a complaint, these show that it is about some other JSON: a tool's, a setting's or a web page's. */
const OTHER_JSON = /MCP error|\btool|auth|config|settings|fetch|http|\bSSE\b|stderr/i;
const REMOTE = /streamable ?http|\bSSE\b|sending message to http/i;

function textOf({ data }: Mark): string {
  return String(data?.text ?? '').slice(0, MAX_READ_CHARS);
}

export function mentionsHttp(logged: Mark[]): boolean {
  return logged.some((mark) => REMOTE.test(textOf(mark)));
}

export function parseErrorsIn(logged: Mark[]): ParseError[] {
  const found: ParseError[] = [];
  let unquoted: { error: ParseError; index: number } | undefined;
  for (const [index, mark] of logged.entries()) {
    const said = textOf(mark);
    if (!/json|parse/i.test(said)) continue;
    const fromPython = PYDANTIC.exec(said)?.[1];
    const match = COMPLAINTS.map((complaint) => complaint.exec(said)).find(Boolean);
    if (match && !OTHER_JSON.test(said.slice(0, match.index))) {
      const error = { mark, text: match[1]?.replace(/(\\r)?\\n$/, '') ?? fromPython };
      found.push(error);
      unquoted = error.text === undefined ? { error, index } : undefined;
    } else if (unquoted && index - unquoted.index <= MAX_TRACEBACK_LINES) unquoted.error.text ??= fromPython;
  }
  return found;
}
