import { Fragment, type ReactNode } from 'react';
import { Client, Fault, Link, Server } from '@/components/lesson/prose';
import { href } from '@/components/ui/href';
import { DemoFigure } from './_site/figures';
import { loadLessons } from './_site/lessons';
import { Shell } from './_site/shell';

export default async function HomePage(): Promise<ReactNode> {
  const lessons = await loadLessons();
  return (
    <Shell>
      <div className="prose">
        <h1>Learn the wire by running it</h1>
        <p className="mt-3 max-w-4xl">
          Polling, server-sent events, JSON-RPC and the Model Context Protocol. A real <Client>client</Client>{' '}
          is talking to a real <Server>server</Server> in this page. Rewind it, edit a message,{' '}
          <Fault>cut the connection</Fault>, or <Link href="/learn/overview/">start the first lesson</Link>.
        </p>
        <div className="figure mt-6">
          <DemoFigure id="mcp-session" story="progress" autoplay />
        </div>
        {[...new Set(lessons.map(({ part }) => part))].map((part) => (
          <Fragment key={part}>
            <h2>{part}</h2>
            <ol className="max-w-none">
              {lessons
                .filter((lesson) => lesson.part === part)
                .map(({ slug, name, summary, order }) => (
                  <li key={slug} className="border-t last:border-b">
                    <a
                      href={href(`/learn/${slug}/`)}
                      className="group grid grid-cols-[2rem_minmax(0,1fr)] items-baseline py-3.5 md:grid-cols-[2.5rem_14rem_minmax(0,1fr)]"
                    >
                      <span aria-hidden className="font-sans text-sm text-quiet tabular-nums">
                        {order}
                      </span>
                      <span className="text-xl font-semibold group-hover:underline">{name}</span>
                      <span className="col-start-2 text-quiet md:col-start-3">{summary}</span>
                    </a>
                  </li>
                ))}
            </ol>
          </Fragment>
        ))}
        <h2>Nothing here is canned</h2>
        <p>
          Each diagram, payload and figure is a view of what crossed a simulated network. The same servers
          answer your browser’s own <code>fetch</code> and <code>EventSource</code> in the{' '}
          <Link href="/console/">console</Link>, and curl when you run the site on your machine. To skip the
          prose, go to the <Link href="/demos/">demos</Link>.
        </p>
        <h2>When your own server fails</h2>
        <p>
          <Link href="/traffic/">Paste its log</Link>, and get the diagram, the cause, the line that shows it
          and the fix. Nothing leaves your browser. The <Link href="/reference/">reference</Link> has every
          method, header and error code, revision by revision.
        </p>
        <h2>Put a demo in your own page</h2>
        <p>
          Any demo runs in your docs or blog, with one script and a <code>{'<wirewalk-demo>'}</code> tag. Open{' '}
          <Link href="/demos/mcp-session/">a demo</Link> and press <strong>Embed</strong> for the code.
        </p>
        <h2>Teach it to a room</h2>
        <p>
          The same demos run in a <Link href="/slides/">90-minute workshop</Link>, with exercises, speaker
          notes and a presenter window, and in its <Link href="/slides/short/">20-minute cut</Link>. Both work
          with a clicker, and with no network.
        </p>
      </div>
    </Shell>
  );
}
