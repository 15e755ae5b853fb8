import { autocompletion, ifNotIn, type CompletionSource } from '@codemirror/autocomplete';
import { localCompletionSource, typescriptLanguage } from '@codemirror/lang-javascript';
import type { Extension } from '@codemirror/state';
import type { Completion } from '@/lib/exercise/lab';

const NOT_CODE = ['String', 'TemplateString', 'RegExp', 'LineComment', 'BlockComment', 'VariableDefinition'];

/** Offers the lab's APIs by their whole paths, so both `fe` and `feed.` find `feed.since`. */
function completeApis(completions: Completion[]): CompletionSource {
  const options = completions.map(({ name, detail }) => ({ label: name, detail, boost: 1 }));
  return ifNotIn(NOT_CODE, (context) => {
    const path = context.matchBefore(/[\w$.]*/);
    if (!path || (path.text === '' && !context.explicit)) return null;
    // Enter accepts a completion. A loose match would replace a finished word when the learner only wants a new line.
    const typed = path.text.toLowerCase();
    return { from: path.from, options: options.filter(({ label }) => label.toLowerCase().startsWith(typed)) };
  });
}

/** TypeScript's syntax, which any file may use, with completion of the lab's APIs and of the file's own names. */
export function languageFor(completions: Completion[]): Extension {
  return [
    typescriptLanguage,
    autocompletion({
      override: [completeApis(completions), localCompletionSource],
      icons: false,
      filterStrict: true,
    }),
  ];
}
