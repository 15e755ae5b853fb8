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
      The answers below point to a {arrangement} setup. Change one, and see whether the advice changes.

  - id: ran
    find: { mark: answer }
    read: { local: data.local, remote: data.remote, lines: data.lines, took: data.ms }
    caption: >-
      Let’s try a search with that setup. It takes {took, number, ms}.
      {arrangement, select,
      hybrid {The two servers find {local} and {remote} matches, which makes {lines} without duplicates.}
      other {The {arrangement} server finds {lines} matches.}}
