/** The first `maxChars` of each of these lines of a text, found in one pass. Lines count from 1. */
export function quoteLines(text: string, numbers: number[], maxChars: number): Map<number, string> {
  const quotes = new Map<number, string>();
  let [line, start] = [1, 0];
  for (const wanted of numbers.toSorted((a, b) => a - b)) {
    for (; line < wanted && start >= 0; line++) start = text.indexOf('\n', start) + 1 || -1;
    if (start >= 0) quotes.set(wanted, text.slice(start, start + maxChars).split('\n', 1)[0] ?? '');
  }
  return quotes;
}
