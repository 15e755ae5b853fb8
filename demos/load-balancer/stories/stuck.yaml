order: 6
title: What sticky routing costs
question: Routing is sticky, and everything works. Then Replica A crashes and is replaced.
revision: '2025-11-25'
script:
  - { at: [0, 3500], action: search }
  - { at: 0, action: load }
  - { at: 1600, action: kill }
  - { at: 3200, action: restart }
controls: []
more: [revision]
views: [registry, sharesAndSessions]
still: even
check:
  question: >-
    Routing is sticky, and no new clients arrive. Replica A crashes, and a healthy copy replaces it. How
    much of the traffic does the new A get?
  options: ['A third, as before', 'A little at first, and then more', None]
  answer: shareOfNewReplica
steps:
  - id: even
    find: { mark: sample, notBeforeMs: 1500 }
    read: { sessionCount: sum.begun }
    caption: >-
      {era, select,
      modern {This version has no sessions, so the balancer can send any call anywhere.}
      other {{sessionCount, number} clients each have a session, and each client always goes to the same replica.}}

  - id: killed
    find: { mark: event, data: { kind: killed } }
    caption: >-
      {era, select,
      modern {A crashes. Until the balancer notices, the calls that it sends to A fail.}
      other {A crashes, and its sessions are lost. Until the balancer notices, every call from A’s clients
      fails.}}

  - id: moved
    find: { mark: sample, notBeforeMs: 4000 }
    caption: >-
      The balancer stops using A.
      {era, select,
      modern {The calls go to B and C, and the clients don’t have to do anything.}
      other {B and C don’t know A’s sessions, and answer 404. So A’s clients start
      {newSessions, plural, =0 {no new sessions} one {# new session} other {# new sessions}}.}}

  - id: back
    find: { mark: event, data: { kind: healthy } }
    caption: A new copy of A passes its health check, and is ready for calls.

  - use: end
    caption: >-
      Since it came back, A has served {aSinceRestart, plural, =0 {no requests at all} one {# request} other {#
      requests}}. B has served {bSinceRestart}, and C has served {cSinceRestart}.
