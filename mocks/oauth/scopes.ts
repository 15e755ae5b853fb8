export const READ = 'files:read';
export const WRITE = 'files:write';

/** Each scope, as the consent page words it. */
export const SCOPES = new Map([
  [READ, 'read your files'],
  [WRITE, 'change your files'],
]);

/** The most that a user in each role can grant. */
export const ROLES = new Map([
  ['editor', [READ, WRITE]],
  ['viewer', [READ]],
]);
