// A stand-in for a disk, in memory.
const files = new Map([
  ['/srv/shared/tides.txt', 'High tide is at 6:40.'],
  ['/srv/shared/docs/menu.txt', 'Soup, then fish.'],
  ['/srv/shared/wait...txt', 'Back in five minutes.'],
  ['/srv/shared-old/plans.txt', 'We move in May.'],
  ['/srv/private/keys.txt', 'The door code is 4417.'],
]);

// Works out where a path leads, like resolve in node:path.
export function resolve(...paths) {
  let names = [];
  for (const path of paths) {
    if (path.startsWith('/')) names = [];
    for (const name of path.split('/')) {
      if (name === '..') names.pop();
      else if (name && name !== '.') names.push(name);
    }
  }
  return `/${names.join('/')}`;
}

export const disk = {
  async readFile(path) {
    const text = files.get(resolve(path));
    if (!text) throw new Error('There is no such file.');
    return text;
  },
};
