export interface LogSource {
  name: string;
  /** Where it keeps its log, or how to export it. Text between backticks is to be typed as it stands. */
  where: string;
  cannotShow: string;
}

/** For the page's table, and for the message about text that is not a log. */
export const LOG_SOURCES: LogSource[] = [
  {
    name: 'Claude Desktop',
    where:
      '`mcp-server-NAME.log`, in `~/Library/Logs/Claude` on macOS or `%APPDATA%\\Claude\\logs` on Windows. From the Windows Store, look under `%LOCALAPPDATA%\\Packages\\Claude_*\\LocalCache\\Roaming\\Claude`. `mcp.log` has all servers, without their stderr.',
    cannotShow: 'The middle of a long message. Since mid-2026, anything but methods and ids.',
  },
  {
    name: 'Claude Code',
    where: 'Run `claude --debug=mcp`, and open the newest file in `~/.claude/debug`.',
    cannotShow: 'The messages. The log has only Claude Code’s errors and the server’s stderr.',
  },
  {
    name: 'VS Code',
    where: 'Run “MCP: List Servers”, choose the server, then Show Output. First set the log level to Trace.',
    cannotShow: 'The messages, unless the log level is Debug or Trace. HTTP details, unless it is Trace.',
  },
  {
    name: 'Cursor',
    where: 'Open the Output panel, and choose the MCP channel.',
    cannotShow: 'The messages. The log has only Cursor’s errors and the server’s stderr.',
  },
  {
    name: 'Codex CLI, Gemini CLI, Zed, Cline, Roo Code, Windsurf, LM Studio, n8n',
    where: 'Copy the error that it shows, with the lines around it.',
    cannotShow: 'Messages, and often the server’s stderr.',
  },
  {
    name: 'A server’s own output',
    where: 'Copy its stack trace or its access log from the terminal, `docker logs` or `journalctl`.',
    cannotShow: 'How the client handled the responses.',
  },
  {
    name: 'MCP Inspector',
    where: 'Export its list of protocol messages, or of network requests.',
    cannotShow: 'HTTP details, in the protocol export. The events of a GET stream, in the network export.',
  },
  {
    name: 'Chrome or Firefox',
    where: 'Save the Network panel as a HAR. In Chrome, choose the export with sensitive data.',
    cannotShow: 'Event data and `Authorization`, in Chrome’s sanitised export. Event times, in Firefox.',
  },
  {
    name: 'curl',
    where: 'Run it with `-v -N`, and copy each command with its output.',
    cannotShow: 'Times. A request’s body, without the command.',
  },
  {
    name: 'Any stdio server',
    where: 'In the host’s config, put `wirewalk record` `--out FILE --` before the server’s command.',
    cannotShow: 'The host’s own errors.',
  },
  {
    name: 'Any HTTP server',
    where: 'Run `wirewalk record` `--out FILE URL`, and put the URL that it prints in the host’s config.',
    cannotShow: 'The host’s own errors. An OAuth sign-in.',
  },
  {
    name: 'Anything else',
    where:
      'JSON-RPC messages, one a line or after `Content-Length`. Also mcpsnoop’s sessions, and Wirewalk’s traces.',
    cannotShow: 'Times and senders, if the file has only the messages.',
  },
];
