order: 1
title: Signing in
question: The app knows only the server’s URL. How does it get access?
script:
  - { at: 0, action: read }
  - { at: 1200, action: answer, value: { action: accept } }
controls: []
more: [read, fresh, revision]
views: [browser, sequence, inspector]
still: consent
steps:
  - id: refused
    find: { status: 401 }
    field: WWW-Authenticate
    caption: You ask the app to read a file. The app has no token yet, so the file server answers 401, “sign in first”.

  - id: resource
    find: { responseTo: { url: /.well-known/oauth-protected-resource } }
    field: authorization_servers
    caption: The app asks where to sign in. The file server names the auth server that it trusts.

  - id: server
    find: { responseTo: { url: /.well-known/oauth-authorization-server } }
    field: code_challenge_methods_supported
    caption: The auth server tells the app the URL of its sign-in page, and the URL that gives out tokens.

  - id: authorize
    find: { url: /authorize }
    field: resource
    caption: The app opens that page in your browser. The page’s URL says which app is asking, and what it wants.

  - use: consent

  - use: code

  - id: token
    find: { responseTo: { url: /token } }
    field: access_token
    read: { scope: body.scope }
    caption: The app swaps the code for a token. This token has one permission, `{scope}`, and no others.

  - id: bearer
    find: { url: /mcp }
    field: Authorization
    caption: The app tries the file server again. From now on, it sends the token with every request.

  - use: result
