const ATTEMPTS = 6;

export async function fetchWithRetries(url) {
  for (let attempt = 1; ; attempt++) {
    const response = await fetch(url);
    if (response.status !== 503) return response;
    if (attempt === ATTEMPTS) return response;

    const backoffMs = 1000 * 2 ** (attempt - 1);
    const ms = Math.random() * backoffMs;
    await new Promise((done) => setTimeout(done, ms));
  }
}
