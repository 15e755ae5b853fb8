order: 5
title: Is anyone there?
question: How does a client tell a quiet server from a dead one?
script:
  - { at: 0, action: ping }
  - { at: 500, action: watch, value: 'on' }
  - { at: 20000, action: silence, value: 'on' }
untilMs: 40000
compare: '2025-11-25'
controls: []
more: [ping, watch, silence]
views: [{ type: sequence, actors: [client, remote] }, inspector]
# This fits only the revision without `ping`. Where there is a handshake, `initialize` has the id 1.
malformed: { method: ping, json: { id: 1 } }
still: beat
steps:
  - id: ping
    find: { replyTo: ping }
    caption: >-
      {era, select,
      modern {Version {revision} has no `ping`, so the server says that it doesn’t know the method.}
      other {The server answers `ping` with an empty result.}}

  - id: beat
    find: [{ part: chunk, text: keep-alive }, { replyTo: ping }]
    caption: >-
      {era, select,
      modern {The server writes a comment line on its quiet stream now and then. That shows that it’s alive.}
      other {The client pings at regular times. Each answer shows that the server is alive.}}

  - id: silent
    find: { mark: silent }
    caption: The server goes silent. It doesn’t close the connection, so the client doesn’t notice.

  - id: unanswered
    find: { method: ping }
    only: { era: legacy }
    caption: The client sends its next `ping`, and gets no answer.

  - id: presumed
    find: { moment: gaveUpListening }
    caption: >-
      The heartbeat is overdue, so the client assumes that the server is dead. It took {silentForMs, number,
      ms} to notice.
