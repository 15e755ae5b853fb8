order: 2
title: The second call
question: The process is running and the connection is open. Which server wins now?
script:
  # The second race starts later than the slowest cold race can end.
  - { at: [0, 5000], action: race }
controls: [workMs]
more: [race, close, latencyMs]
still: finish
steps:
  - id: cold
    find: { moment: raceEnds, with: cold }
    read: { winner: data.winner, best: data.bestMs, worst: data.worstMs }
    caption: >-
      {winner, select,
      tie {It’s a tie: both cold calls took {best, number, ms}.}
      other {The {winner} server wins the cold call in {best, number, ms}. The other server takes
      {worst, number, ms}.}}
      The process and the connection both stay open.

  - id: local
    find: { moment: warmLocalCallEnds }
    read: { took: data.ms }
    caption: >-
      The app calls again. There’s no process to start this time, so the local call takes just {took, number,
      ms}.

  - id: finish
    find: { moment: raceEnds, with: warm }
    field: content
    read: { winner: data.winner, best: data.bestMs, worst: data.worstMs }
    caption: >-
      {winner, select,
      tie {It’s a tie: both warm calls took {best, number, ms}.}
      other {The {winner} server wins the warm call in {best, number, ms}. The other server takes
      {worst, number, ms}.}}
      The remote call still has to cross the network.
