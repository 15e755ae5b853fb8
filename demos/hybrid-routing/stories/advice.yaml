order: 5
title: Which do you need?
question: Think of a server that you’d like to build. Where should it run?
script:
  - { at: 0, action: advise }
controls: [data, secret]
more: [users, offline, heavy]
views: [advice, map, inspector]
still: ran
steps:
  - id: advised
    find: { mark: advice }
    caption: >-
      For the answers chosen below, we suggest a {arrangement} setup. Change an answer, and see whether the advice changes.

  - id: ran
    find: { mark: answer }
    read: { local: data.local, remote: data.remote, lines: data.lines, took: data.ms }
    caption: >-
      A search with that setup takes {took, number, ms}.
      {arrangement, select,
      hybrid {The local server finds {local} matches, and the remote one finds {remote}. The router removes duplicates, leaving {lines}.}
      other {The {arrangement} server finds {lines} matches.}}
