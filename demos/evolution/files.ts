export const WATCHED = 'README.md';
/** A file that the client has no interest in. */
export const OTHER = 'package.json';
