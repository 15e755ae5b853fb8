# A whole connection, on stdio.

initialize:
  find: { method: initialize }
  only: { era: legacy }
  field: protocolVersion
  caption: >-
    The client introduces itself with `initialize`. It gives its version of MCP, its name and its
    capabilities.

agreed:
  find: { replyTo: initialize, outcome: result }
  only: { era: legacy }
  field: capabilities
  caption: >-
    The server replies with its own version and capabilities. Both sides remember what they’ve agreed.

ready:
  find: { method: notifications/initialized }
  only: { era: legacy }
  field: method
  caption: >-
    The client confirms with `notifications/initialized`. The handshake is over, and the real work can
    start.

first:
  find: { method: tools/list }
  only: { era: modern }
  field: _meta
  caption: >-
    The first message is already a real request. Its `_meta` field gives the client’s version, name and
    capabilities.

listed:
  find: { replyTo: tools/list, outcome: result }
  field: tools
  read: { tools: body.result.tools.length }
  caption: >-
    The server lists its {tools, plural, one {# tool} other {# tools}}. {era, select,
    legacy {The request didn’t need to say who was asking, because the server remembered.}
    other {It doesn’t need to remember anything about this client afterwards.}}

close:
  find: { signal: end of stdin }
  caption: >-
    The client is finished. It sends no goodbye message. It just closes the server’s input, which is
    called stdin.

exit:
  find: { signal: exit }
  caption: The server sees that its input has ended, and exits. The connection is over.

# A tool that asks the user a question.

call:
  find: { name: create_file }
  caption: >-
    The client calls `create_file`. The tool starts, and finds that it needs the user to choose a name.

asked:
  find: { anyOf: [{ method: elicitation/create }, { outcome: input-required }] }
  field: requestState
  caption: >-
    {era, select,
    legacy {The server sends its question as a request of its own. The tool waits, and the call stays open.}
    other {The server sends its question as a result, which ends the call. The result includes a `requestState`.}}

# A request that is sent before the handshake.

early-refused:
  id: refused
  find: { outcome: error }
  only: { era: legacy }
  field: reason
  caption: >-
    The client skips the handshake, so this server rejects the request. A more forgiving server might
    answer it.

early-handshake:
  id: handshake
  find: { replyTo: initialize, outcome: result }
  only: { era: legacy }
  caption: The client goes back and does the handshake properly.
