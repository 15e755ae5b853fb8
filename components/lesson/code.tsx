import type { ComponentProps, ReactElement, ReactNode } from 'react';
import { codeToTokens, createCssVariablesTheme, type BundledLanguage } from 'shiki';
import { CodeBlock, type CodeBlockProps } from './code-block';

const theme = createCssVariablesTheme({ variablePrefix: '--code-' });

/** Highlighted while the site is built, so no highlighter reaches the browser. */
export async function Code({
  code,
  language,
  ...block
}: Omit<CodeBlockProps, 'lines'> & { code: string; language: string }): Promise<ReactNode> {
  const { tokens } = await codeToTokens(code, { lang: language as BundledLanguage, theme });
  return <CodeBlock lines={tokens} {...block} />;
}

/** Languages that readers paste somewhere. Other blocks show messages and output. */
const COPYABLE = ['sh', 'js', 'ts'];

export function FencedCode({ children }: ComponentProps<'pre'>): ReactNode {
  const { children: code, className = 'language-text' } = (
    children as ReactElement<{ children: string; className?: string }>
  ).props;
  const language = className.replace('language-', '');
  return <Code code={code.trimEnd()} language={language} copyable={COPYABLE.includes(language)} />;
}
