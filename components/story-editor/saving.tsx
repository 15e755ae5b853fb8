import type { ReactNode } from 'react';
import type { MadeStory } from '@/lib/diagnose/story-maker';
import { fileNameOf } from '@/lib/trace/trace-file';
import { FileExports } from '../player/share/file-exports';
import { CopyButton } from '../ui/copy-button';
import { download } from '../ui/download';
import { RichText } from '../ui/rich-text';

function Snippet({
  title,
  about,
  text,
  children,
}: {
  title: string;
  about: string[];
  text?: string;
  children: ReactNode;
}): ReactNode {
  return (
    <section className="min-w-0 flex-1 space-y-2 px-4 py-3">
      <h4 className="text-ui font-semibold">{title}</h4>
      {about.map((sentence) => (
        <p key={sentence} className="text-ui text-quiet">
          <RichText text={sentence} />
        </p>
      ))}
      {text && (
        <>
          <pre
            role="group"
            aria-label={title}
            tabIndex={0}
            className="wire max-h-72 overflow-y-auto rounded-md border bg-paper px-3 py-2"
          >
            {text}
          </pre>
          <div className="flex flex-wrap gap-2">{children}</div>
        </>
      )}
    </section>
  );
}

/** The captioned trace in each format, the tag that shows it, and the YAML that makes it again. */
export function Saving({ file, yaml: { text: yaml = '', remarks } }: MadeStory): ReactNode {
  const name = fileNameOf(file);
  const tag = `<script async src="/wirewalk/embed.js"></script>\n<wirewalk-demo trace="/${name}.json"></wirewalk-demo>`;
  const replay = `To make the trace again from your server, run \`wirewalk story ${name}.yaml --out ${name}.json\` with the server’s URL, or with \`--\` and its command.`;
  return (
    <>
      <FileExports file={file} toEmbed />
      <div className="divide-line @max-3xl:divide-y @3xl:flex @3xl:divide-x">
        <Snippet
          title="The tag"
          about={[
            `Put \`${name}.json\` in your docs’ folder of static files, such as \`public\`. Run \`wirewalk export public/wirewalk --demos none\`, and paste this into a page.`,
          ]}
          text={tag}
        >
          <CopyButton label="Copy the tag" text={() => tag} />
        </Snippet>
        <Snippet title="The story file" about={yaml ? [replay, ...remarks] : remarks} text={yaml}>
          <button type="button" className="btn" onClick={() => download(`${name}.yaml`, yaml)}>
            Download the YAML
          </button>
          <CopyButton label="Copy the YAML" text={() => yaml} />
        </Snippet>
      </div>
    </>
  );
}
