order: 2
title: The network drops
question: Two apps start the same job, and then the network goes down. What happens to the work?
script:
  - { at: 0, action: race }
  - { at: 3600, action: cut, value: 'on' }
  - { at: 5400, action: cut, value: 'off' }
controls: []
more: [race, cut, pollIntervalMs]
views: [jobs]
still: plain-done
check:
  question: The network goes down half-way through the tests, and then comes back. What happens to the tests that run as a task?
  options: [They start again from the first test, They stop for good, They keep running the whole time]
  answer: cutAnswer
steps:
  - id: running
    find: { mark: step, data: { client: app, step: 4 } }
    caption: >-
      Both apps have started the tests. The plain call holds one connection open.
      The app with a task connects only for a moment, to poll.

  - id: down
    find: { mark: stopped }
    caption: The network goes down. The plain call has lost its connection, so the server stops that job.

  - id: back
    find: { mark: back }
    caption: >-
      The network is back. The task’s job never stopped, and is on test {taskSteps, number}.
      The plain call has to start again.

  - id: collected
    use: collected
    caption: The next poll collects the task’s result. The plain call is still repeating its tests.

  - id: plain-done
    find: { replyTo: tools/call, to: plain }
    caption: >-
      The plain call ends after {at, number, ms}. The server started {plainSteps, number} tests for it,
      and {taskSteps, number} for the task.
