import {
  createCssVariablesTheme,
  createHighlighterCore,
  type HighlighterCore,
  type LanguageInput,
} from 'shiki/core';
import { createOnigurumaEngine } from 'shiki/engine/oniguruma';
import type { CodeLine } from '@/components/lesson/code-block';

const theme = createCssVariablesTheme({ variablePrefix: '--code-' });

/** The installed command carries these, so it has the common languages and not all of Shiki's. The first name is Shiki's own. */
const LANGUAGES: Record<string, LanguageInput> = {
  c: () => import('shiki/langs/c.mjs'),
  'csharp cs c#': () => import('shiki/langs/csharp.mjs'),
  css: () => import('shiki/langs/css.mjs'),
  'diff patch': () => import('shiki/langs/diff.mjs'),
  'docker dockerfile': () => import('shiki/langs/docker.mjs'),
  'go golang': () => import('shiki/langs/go.mjs'),
  'graphql gql': () => import('shiki/langs/graphql.mjs'),
  html: () => import('shiki/langs/html.mjs'),
  http: () => import('shiki/langs/http.mjs'),
  java: () => import('shiki/langs/java.mjs'),
  'javascript js mjs cjs jsx': () => import('shiki/langs/javascript.mjs'),
  'json jsonc jsonl json5': () => import('shiki/langs/json.mjs'),
  'kotlin kt': () => import('shiki/langs/kotlin.mjs'),
  nginx: () => import('shiki/langs/nginx.mjs'),
  'python py': () => import('shiki/langs/python.mjs'),
  'rust rs': () => import('shiki/langs/rust.mjs'),
  'shellscript sh bash zsh shell console': () => import('shiki/langs/shellscript.mjs'),
  sql: () => import('shiki/langs/sql.mjs'),
  toml: () => import('shiki/langs/toml.mjs'),
  tsx: () => import('shiki/langs/tsx.mjs'),
  'typescript ts mts': () => import('shiki/langs/typescript.mjs'),
  xml: () => import('shiki/langs/xml.mjs'),
  'yaml yml': () => import('shiki/langs/yaml.mjs'),
};

let starting: Promise<HighlighterCore> | undefined;

/** Code in any other language is plain. */
export async function highlight(code: string, language: string): Promise<CodeLine[]> {
  const [names, grammar] =
    Object.entries(LANGUAGES).find(([names]) => names.split(' ').includes(language.toLowerCase())) ?? [];
  if (!names || !grammar) return code.split('\n').map((content) => [{ content }]);
  const highlighter = await (starting ??= createHighlighterCore({
    engine: createOnigurumaEngine(import('shiki/wasm')),
  }));
  await highlighter.loadLanguage(grammar);
  return highlighter
    .codeToTokens(code, { lang: names.replace(/ .*/, ''), theme })
    .tokens.map((line) => line.map(({ content, color }) => ({ content, color })));
}
