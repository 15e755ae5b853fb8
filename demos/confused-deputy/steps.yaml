lure:
  find: { from: server, to: attacker, status: 201 }
  field: redirect_uris
  caption: Anyone can register an app with this MCP server. An attacker does, and sends you that app’s sign-in link.
