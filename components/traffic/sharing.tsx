import { useCallback, useMemo, useState, type ReactNode } from 'react';
import type { ExportOptions, ExportPreview } from '@/lib/diagnose/log-exports';
import { ExportBar } from '../player/share/export-bar';
import { toSingleFile } from '../player/share/single-file';
import { useAnswer } from '../ui/use-answer';
import type { ReadLog } from './read-in-worker';
import { Choice, HEADING, SCROLLER, SecretsChoice, TakenOut, type Secrets } from './secrets';

/** What the export has in place of content and secrets. */
const STAND_IN = /(\[withheld\]|\b(?:redacted|hidden|withheld)(?:-[a-z]+){0,3}-\d+(?:@example\.com)?)/;

function Contents({ parts, total, complete }: ExportPreview): ReactNode {
  return (
    <section className="min-w-0 flex-2">
      <div className="px-4 py-3">
        <h3 className={HEADING}>What the export holds</h3>
        <p role="status" className={`text-xs ${complete ? 'text-quiet' : 'font-medium text-fault'}`}>
          {complete
            ? 'This is all of its text. The export also has the times of the messages.'
            : `This preview does not show everything. It stops in part ${parts.length.toLocaleString('en')} of ${total.toLocaleString('en')}. Download the trace to read the rest.`}
        </p>
      </div>
      <div role="group" aria-label="What is left" tabIndex={0} className={`${SCROLLER} space-y-2.5`}>
        {parts.map(({ label, text }, index) => (
          <p key={index} className="wire">
            <span className="block font-sans text-quiet">{label}</span>
            {text.split(STAND_IN).map((piece, at) =>
              at % 2 === 0 ? (
                piece
              ) : (
                <span key={at} className="rounded-sm bg-line/60">
                  {piece}
                </span>
              ),
            )}
          </p>
        ))}
      </div>
    </section>
  );
}

/** Exports, with a preview of what they will hold. */
export function Sharing({ exports }: Pick<ReadLog, 'exports'>): ReactNode {
  const [keepContent, setKeepContent] = useState(false);
  const [secrets, setSecrets] = useState<Secrets>({ redacting: true, words: '' });
  const options = useMemo<ExportOptions>(
    () => ({ keepContent, keepSecrets: !secrets.redacting, also: secrets.words.split(',') }),
    [keepContent, secrets],
  );
  const answer = useAnswer(
    useCallback(
      async () => ({
        options,
        preview: await exports.preview(options).catch((error: Error) => error.message),
      }),
      [exports, options],
    ),
  );
  // A preview of other choices would promise the wrong export.
  const stale = answer?.options !== options;
  const preview = answer?.preview;

  return (
    <div className="divide-y divide-line">
      <div className="grid gap-x-8 gap-y-4 px-4 py-3.5 @3xl:grid-cols-2">
        <Choice label="Keep content" checked={keepContent} onChange={setKeepContent}>
          {keepContent
            ? 'The export has every argument, result, header and log line. Read it before you share it.'
            : 'Arguments, results and log lines are withheld. The export has the findings, the lines that they quote and the structure of the messages.'}
        </Choice>
        <SecretsChoice
          {...secrets}
          onChange={setSecrets}
          warning={
            keepContent
              ? 'The export has every token and key in the log.'
              : 'A secret in a name or a quoted line stays in the export.'
          }
        />
      </div>
      <div aria-busy={stale} className="relative min-h-12">
        {stale && (
          <p className="absolute inset-0 z-10 bg-panel/90 px-4 py-3 text-ui text-quiet">
            Preparing the preview…
          </p>
        )}
        {typeof preview === 'string' ? (
          <p role="alert" className="px-4 py-3 text-ui text-fault">
            {preview}
          </p>
        ) : (
          preview && (
            <div className="divide-line @max-3xl:divide-y @3xl:flex @3xl:divide-x">
              <Contents {...preview} />
              {preview.redactionCount > 0 && <TakenOut {...preview} />}
            </div>
          )
        )}
      </div>
      <ExportBar
        name="traffic"
        initial="trace"
        write={async (format) =>
          format === 'html'
            ? toSingleFile({ json: await exports.write('trace', options) })
            : exports.write(format, options)
        }
      />
    </div>
  );
}
