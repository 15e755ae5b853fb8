const ATTEMPTS = 6;

export async function fetchWithRetries(url) {
  for (let attempt = 1; ; attempt++) {
    const response = await fetch(url);
    if (response.status !== 503) return response;
    if (attempt === ATTEMPTS) return response;

    // Wait here before the next attempt.
  }
}
