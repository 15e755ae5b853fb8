order: 1
title: A tool that fetches any URL
question: An outsider can’t reach the admin page. Can they get the server to reach it for them?
script:
  - { at: 0, action: fetch, value: 'https://blog.example/tides' }
  - { at: 2500, action: fetch, value: 'http://admin.internal/config' }
controls: []
more: [check, fetch]
still: outcome
steps:
  - id: public
    find: { replyTo: { name: fetch_page } }
    field: content
    caption: The `fetch_page` tool fetches a public page, and sends back its text. That’s what the tool is for.

  - id: asked
    find: { method: tools/call }
    field: arguments
    caption: Now the attacker asks for the company’s admin page, which can only be reached from inside the company’s network.

  - id: outcome
    find: { replyTo: { name: fetch_page } }
    field: content
    caption: >-
      {leaked, select,
      true {The server is inside that network, so the admin page answers. The attacker gets the database password.}
      other {The server looks up the name, finds a private address, and refuses. The admin page gets no request.}}
