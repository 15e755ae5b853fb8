title: Send several kinds of event
summary: Give each event a name, and send text that has more than one line.
lesson: sse
track: streams
place: 2
text: |
  Your feed now has several types of event, such as builds and comments. The page has a listener for each, like `source.addEventListener('comment', …)`. None of them ever runs, because an event with no name is called `message`.

  > Add an `event:` line that holds each event’s `type`, and keep long comments whole.

  A comment’s text can have line breaks, even blank lines, and the browser skips any line that it doesn’t recognise. Start every line of the text with `data:`, and the browser joins them up again:

  ```
  event: comment
  data: Looks good.
  data: Ship it!
  ```

  Send plain text, because the page shows `data` as it is.
hints:
  - 'In `send`, put `event: ${type}\n` in front of `data:`.'
  - Click the comment’s arrow in the diagram. Its second line doesn’t start with `data:`.
  - >-
    `text.replaceAll('\n', '\ndata: ')` starts a new `data:` line at each line break.
moral: One stream can carry every kind of event that your page needs. Many servers send JSON as the data, because `JSON.stringify` keeps it on one line.
