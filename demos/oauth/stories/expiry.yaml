order: 8
title: When a token expires
question: The token has expired. Do you have to sign in again?
knobs: { lifetime: '5' }
script:
  - { at: 0, action: skip }
  - { at: 1100, action: wait }
  - { at: 7700, action: replay }
controls: []
more: [wait, replay]
views: [sequence, token, inspector]
still: rotated
steps:
  - id: expired
    find: { status: 401 }
    field: WWW-Authenticate
    caption: This token lasted {lifetime} seconds, and that time is up. The file server answers 401.

  - id: refresh
    find: { url: /token, from: client }
    field: refresh_token
    caption: The app sends its refresh token to the auth server. It doesn’t need to open your browser.

  - id: rotated
    find: { responseTo: { url: /token, from: client } }
    field: refresh_token
    caption: The app gets a new access token and a new refresh token. The old refresh token is now used up.

  - id: result
    find: { replyTo: tools/call }
    caption: The app repeats the call, and it works. You didn’t notice a thing.

  - id: replayed
    find: { responseTo: { url: /token, from: thief } }
    field: error
    read: { status: head.status }
    caption: >-
      {status, select,
      200 {A thief sends a refresh token that hasn’t been used yet. That works, until the app uses the same one.}
      other {A thief tries the old refresh token. The auth server sees that it was copied, and cancels the new
      refresh token too.}}
