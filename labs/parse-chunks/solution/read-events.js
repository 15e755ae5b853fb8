// `body` is the body of a response from fetch.
export async function readEvents(body, onEvent) {
  const reader = body.getReader();
  const decoder = new TextDecoder();
  let buffer = '';

  while (true) {
    const { done, value: bytes } = await reader.read();
    if (done) break;
    buffer += decoder.decode(bytes, { stream: true });
    const blocks = buffer.split('\n\n');
    buffer = blocks.pop();
    for (const block of blocks) handle(block);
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
