put:
  find: { call: put(, inFlight: true }
  caption: The core checks the prompt, then calls `put` to store it. That call goes through the Store port, so the core doesn’t know what’s plugged in.

stored:
  find: { mark: stored }
  caption: >-
    {store, select,
    memory {The memory adapter turns `put` into an entry in a `Map`, which lasts until the process exits.}
    files {The file adapter turns `put` into a JSON file, named after the prompt.}
    other {The SQL adapter turns `put` into an `INSERT`, and Postgres runs it.}}

tested:
  find: { mark: tested }
  read: { name: data.store, passed: data.passed, total: data.total }
  caption: The test runs on the {name} store, which passes {passed} of the {total} checks.
