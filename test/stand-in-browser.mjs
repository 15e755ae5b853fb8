#!/usr/bin/env node
// For `BROWSER`. It follows redirects, as the browser of a user who is logged in and has approved would.
await globalThis.fetch(process.argv[2]);
