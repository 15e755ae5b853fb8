import { basename, extname } from 'node:path';

/** What `<Source>` shows of a file's text: all of it, or the lines between `// #region <region>` and `// #endregion`. */
export function quote(
  file: string,
  content: string,
  region: string | undefined,
): { code: string; language: string; title: string } {
  const text = content.replace(/^\uFEFF/, '').replaceAll('\r\n', '\n');
  const regions = [...text.matchAll(/^( *)\/\/ #region (.+)\n(?=([^]*?)\n *\/\/ #endregion)/gm)];
  const [, indent = '', , body] = regions.find(([, , name]) => name === region) ?? [];
  if (region && !body) {
    const advice = regions.length > 0 ? ` Choose from: ${regions.map(([, , name]) => name).join(', ')}.` : '';
    throw new Error(`${file} has no region "${region}".${advice}`);
  }
  return {
    code:
      body?.replace(new RegExp(`^${indent}`, 'gm'), '') ??
      text.replace(/^ *\/\/ #(end)?region\b.*\n/gm, '').trimEnd(),
    // The highlighter knows a language by its extension, or by the name of a file that has none, such as `Dockerfile`.
    language: extname(file).slice(1) || basename(file).toLowerCase(),
    title: file.replace('examples/snippets/', ''),
  };
}
