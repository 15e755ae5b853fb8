title: Keep a file tool inside its folder
summary: Work out where a path really leads, and refuse it if that’s outside the shared folder.
lesson: security
track: design
place: 5
text: |
  Your `read_file` tool should only read from `/srv/shared`. But someone asks for `../private/keys.txt`, and gets it. This bug is called path traversal.

  > Refuse any path that leads outside `ROOT`.

  Don’t search the path for `..`, because `../shared/tides.txt` is harmless. Work out where the path really leads:

  ```
  resolve(ROOT, '../private/keys.txt');
  // '/srv/private/keys.txt'
  ```

  If the result is outside `ROOT`, throw an `Error` before you open anything. The SDK turns that into a result with `isError`. Otherwise, read the path that you checked.

  Watch out for the folder next door. `/srv/shared-old` starts with the same letters as `ROOT`, but it’s private too.
completions:
  resolve: Works out where a path leads, from a folder
  disk.readFile: Resolves with a file’s text
  file.startsWith: Whether the path begins with this text
hints:
  - Change the first line of the tool to `const file = resolve(ROOT, path);`.
  - A file inside the folder starts with `ROOT` and then a slash.
  - "Before you read the file, add `if (!file.startsWith(ROOT + '/')) throw new Error('That is outside the folder.');`."
moral: You checked where the path leads, so it doesn’t matter how it’s spelled. A real disk also has symbolic links, so there you pass the path through `realpath` before you check it.
