order: 2
title: A redirect gets past one check
question: The server checks the URL that it’s given. Is that enough?
knobs: { check: first }
script:
  - { at: 0, action: fetch, value: 'https://blog.example/more' }
controls: []
more: [check, fetch]
still: outcome
steps:
  - id: allowed
    find: { to: blog }
    caption: The attacker gives a URL on a public blog that they control. Its address is public, so the server fetches it.

  - id: redirected
    find: { from: blog, status: 302 }
    field: Location
    caption: The blog answers with a redirect to the private admin page.

  - id: outcome
    find: { replyTo: { name: fetch_page } }
    field: content
    caption: >-
      {leaked, select,
      true {The server follows the redirect without checking it, and the attacker gets the password.}
      other {The server checks the redirect too. It leads to a private address, so the server stops there.}}
