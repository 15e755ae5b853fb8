/** The address of a page or file of this site, under its base path. */
export function href(path: string): string {
  return `${process.env.WIREWALK_BASE_PATH ?? ''}${path}`;
}
