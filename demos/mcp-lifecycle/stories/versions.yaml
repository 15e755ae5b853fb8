order: 6
title: When versions differ
question: The client asks for a version that the server has never heard of. What happens next?
knobs: { versions: newer }
revision: 2025-11-25
compare: 2026-07-28
script:
  - { at: 0, action: list }
controls: [versions]
still: outcome
steps:
  - id: asks
    find: { method: [initialize, tools/list] }
    field: protocolVersion
    caption: The client asks for the newest version that it knows, `{askedVersion}`.

  - id: offers
    find: { replyTo: [initialize, tools/list] }
    field: protocolVersion
    read: { offered: body.result.protocolVersion }
    caption: >-
      {offered, select,
      undefined {{versionRefused, select,
      true {The server rejects the request, and lists the versions that it supports.}
      other {The server supports that version, so it just answers.}}}
      other {{versions, select,
      same {The server supports `{offered}` too, so it replies with the same version.}
      other {The older server doesn’t know that version, so its result offers `{offered}`. The newer server sends an error instead.}}}}

  - id: outcome
    find:
      - { replyTo: tools/list, outcome: result }
      - { signal: end of stdin }
    caption: >-
      {versions, select,
      same {Both sides use the same version, and the client gets its tools.}
      newer {The client switches to the server’s older version, and gets its tools.}
      other {The client doesn’t support any version that the server offered, so it gives up.}}
