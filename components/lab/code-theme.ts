import { HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import type { Extension } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import { tags } from '@lezer/highlight';

// Every colour is one of the site's, so the editor follows the light and dark themes by itself.

const tint = (colour: string, percent: number): string =>
  `color-mix(in srgb, var(--color-${colour}) ${percent}%, transparent)`;

const highlighting = HighlightStyle.define([
  { tag: [tags.keyword, tags.bool, tags.null], color: 'var(--color-third)' },
  { tag: [tags.string, tags.regexp, tags.number], color: 'var(--color-literal)' },
  { tag: [tags.typeName, tags.className], color: 'var(--color-server)' },
  { tag: tags.comment, color: 'var(--color-quiet)' },
]);

const layout = EditorView.theme({
  '&': { height: '100%' },
  '&.cm-focused': { outline: 'none' },
  '.cm-scroller': { font: 'inherit', overflow: 'auto' },
  '.cm-content': { padding: '0.75rem 0', caretColor: 'var(--color-ink) !important', outline: 'none' },
  '.cm-line': {
    padding: '0 0.75rem 0 calc(0.5rem + var(--depth, 0ch) + 2ch)',
    textIndent: 'calc(-2ch - var(--depth, 0ch))',
  },
  '[data-marked=chosen]': { background: 'var(--color-glow)' },
  '[data-marked=error]': { background: tint('fault', 10), boxShadow: 'inset 2px 0 var(--color-fault)' },
  '.cm-gutters': { background: 'none', border: 'none', color: 'var(--color-quiet)' },
  '.cm-lineNumbers .cm-gutterElement': {
    minWidth: 'var(--gutter)',
    padding: '0 0.5rem 0 0',
    fontSize: '0.85em',
  },
  '&.cm-focused .cm-matchingBracket': { background: tint('client', 18), borderRadius: '2px' },
  '&.cm-focused .cm-nonmatchingBracket': { background: tint('fault', 18) },
  '.cm-tooltip': {
    background: 'var(--color-panel)',
    border: '1px solid var(--color-line)',
    borderRadius: '0.5rem',
    boxShadow: '0 4px 16px #0000001f',
    overflow: 'hidden',
  },
  '.cm-tooltip.cm-tooltip-autocomplete > ul': { fontFamily: 'inherit', maxWidth: 'min(36rem, 92vw)' },
  '.cm-tooltip.cm-tooltip-autocomplete > ul > li': { padding: '0.3rem 0.625rem' },
  '.cm-tooltip.cm-tooltip-autocomplete > ul > li[aria-selected]': {
    background: tint('client', 12),
    color: 'inherit',
  },
  '.cm-completionMatchedText': { textDecoration: 'none', fontWeight: '700' },
  '.cm-completionDetail': {
    marginLeft: '1em',
    font: '0.75rem var(--font-sans)',
    color: 'var(--color-quiet)',
  },
});

export const CODE_THEME: Extension = [layout, syntaxHighlighting(highlighting)];
