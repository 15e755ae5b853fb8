// Stands in for `tough-cookie` in browser bundles. It is three quarters of MSW's weight, and no endpoint sets a cookie.
export const Cookie = { fromJSON: (): undefined => undefined };

export class MemoryCookieStore {
  idx = {};
}

export class CookieJar {
  getCookiesSync(): never[] {
    return [];
  }

  async setCookie(): Promise<void> {}
}
