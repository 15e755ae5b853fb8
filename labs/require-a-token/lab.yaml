title: Ask for a token, and check who it’s for
summary: Answer 401 with a link to sign in, and refuse tokens that were made for another server.
lesson: authorization
track: design
place: 4
text: |
  Your MCP server is online, and anyone who finds its URL can read the team’s tickets.

  > Answer 401 unless the request has a valid token for this server.

  An app that has signed in sends the header `Authorization: Bearer <token>`. Read it with `request.headers.get`, which returns `null` if it’s missing.

  `await verify(token)` takes the part after `Bearer`. It returns the facts in the token, called claims, or `null` for a bad token. A real token may still be meant for another server, so check that its audience, `claims.aud`, is `RESOURCE`.

  Refuse everyone else with a 401 that tells the app where to sign in:

  ```
  const link =
    `resource_metadata="${METADATA_URL}"`;
  return new Response(null, {
    status: 401,
    headers: {
      'WWW-Authenticate': `Bearer ${link}`,
    },
  });
  ```

  The metadata at that link must stay public.
completions:
  verify: Resolves with a token’s claims, or null
  claims.aud: The server that the token was made for
  RESOURCE: This server’s own URL
  METADATA_URL: Where apps find out how to sign in
hints:
  - "`request.headers.get('Authorization')?.replace('Bearer ', '')` gives the token, or `undefined` if there’s no header."
  - Pass that to `const claims = await verify(token);`. It’s fine to pass `undefined`.
  - Put the example inside `if (!claims || claims.aud !== RESOURCE) { … }`.
moral: An app needs only your server’s URL, because your 401 leads it to the sign-in page. And since you check the audience, a token that leaks from another server is useless here.
