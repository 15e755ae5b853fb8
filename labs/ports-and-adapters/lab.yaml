title: Swap the storage without touching the core
summary: Write a second adapter for a port, and plug it into a core that you can’t edit.
lesson: hexagonal
track: design
place: 1
text: |
  Your prompt library keeps its prompts in memory, so every restart loses them. Let’s move them to a storage service.

  > Write a store like `memoryStore` that uses the service, and plug it in.

  The app’s rules, in `core.js`, don’t need to change. This core works with any store that has `put` and `get`. Such a store is called an adapter. Here’s how to call the service:

  ```
  const url = `${API}/${name}`;

  // Save a prompt.
  await fetch(url, {
    method: 'PUT',
    body: text,
  });

  // Read it back.
  const response = await fetch(url);
  await response.text();
  ```

  The core knows nothing about HTTP, so your adapter translates. If the status is 404, `get` returns `undefined`. For any other response that isn’t `ok`, both functions throw.
completions:
  createLibrary: Makes the core, from a store
hints:
  - Copy `memoryStore`, call it `httpStore`, and replace the `Map` with the two `fetch` calls. Then use it in `start`.
  - In `get`, check `response.status === 404` before you read the text.
  - "`fetch` doesn’t throw on a 503. Add `if (!response.ok) throw new Error('Storage failed.');` to both functions."
moral: The storage changed, and the core didn’t. Files or Postgres would each be one more adapter, and your tests can keep the one in memory.
