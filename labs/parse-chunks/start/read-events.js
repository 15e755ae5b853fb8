// `body` is the body of a response from fetch.
export async function readEvents(body, onEvent) {
  const reader = body.getReader();

  while (true) {
    const { done, value: bytes } = await reader.read();
    if (done) break;
    const decoder = new TextDecoder();
    handle(decoder.decode(bytes));
  }

  // Takes the text of one whole event.
  function handle(block) {
    const lines = block
      .split('\n')
      .filter((line) => line.startsWith('data:'))
      .map((line) => line.replace(/^data: ?/, ''));
    if (lines.length > 0) onEvent(lines.join('\n'));
  }
}
