consent:
  find: { moment: consentPage }
  field: scope
  caption: The auth server asks you, on its own page. The app can’t see this page, or any password that you type here.

code:
  find: { responseTo: { url: /consent } }
  field: Location
  caption: After Allow, the auth server sends your browser back to the app, with a one-time code in the URL.

result:
  find: { replyTo: tools/call }
  field: result
  caption: The file server accepts the token, and sends your file. The app never saw your password.
