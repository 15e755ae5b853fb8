order: 1
title: The first call
question: Nothing is running and nothing is connected. Which server answers first?
script:
  - { at: 0, action: race }
controls: [spawnMs, latencyMs]
more: [race, close, workMs, revision]
still: finish
steps:
  - id: found
    find: { moment: remoteStageEnds, with: dns }
    anyOrder: true
    caption: >-
      Both calls start together. The app starts the local server’s process, and looks up the remote server’s
      address (DNS).

  - id: secured
    find: { moment: remoteStageEnds, with: tls }
    anyOrder: true
    caption: >-
      The app opens a connection (TCP) and encrypts it (TLS). That takes {roundTrips} trips to the server and back,
      or {connectMs, number, ms}. Now the call can go out.

  - id: handshake
    find: { moment: remoteStageEnds, with: handshake }
    only: { era: legacy }
    anyOrder: true
    read: { took: data.ms }
    caption: >-
      This version of MCP starts with a handshake. That takes {took, number, ms} over the network, and
      {localHandshakeMs, number, ms} through a pipe.

  - id: checked
    find: { moment: remoteStageEnds, with: auth }
    anyOrder: true
    caption: >-
      The remote server runs as several copies, and a load balancer picks one. That copy checks who is calling,
      and runs the tool.

  - id: spawned
    find: { moment: localStageEnds, with: spawn }
    anyOrder: true
    read: { took: data.ms }
    caption: >-
      The local process is ready after {took, number, ms}. From now on, its messages only have to cross a
      pipe.

  - id: finish
    find: { moment: raceEnds, with: cold }
    anyOrder: true
    field: content
    read: { winner: data.winner, best: data.bestMs, worst: data.worstMs }
    caption: >-
      {winner, select,
      tie {It’s a tie: both cold calls took {best, number, ms}.}
      other {The {winner} server wins the cold call in {best, number, ms}. The other server takes
      {worst, number, ms}.}}
      The tool itself needed {toolMs, number, ms}.
