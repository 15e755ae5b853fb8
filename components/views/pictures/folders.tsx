import { ArrowDown, FileText, FolderOpen, Shield, ShieldOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { chatAt, type Card } from '@/lib/trace/chat';
import { shorten } from '@/lib/trace/describe';
import { marksNamed } from '@/lib/trace/history';
import { Arriving } from '../../ui/arriving';
import type { PictureProps } from '.';

const folderOf = (path: string): string => path.slice(0, path.lastIndexOf('/'));

/**
 * The folders on a disk, and where the latest call's path leads. The mark `disk` is `{ root, files, fenced }`, with a
 * file on each line. The board's own mark is `{ resolved }`, for each path that the server works out.
 */
export default function FoldersPicture({ history, cursorMs, view }: PictureProps): ReactNode {
  const { root, files = '', fenced } = marksNamed(history, 'disk')[0]?.data ?? {};
  const paths = String(files).split('\n');
  const callers = history.actors.map(({ id }) => id);
  const call = chatAt(history, callers, cursorMs).findLast(
    (item): item is Card => item.type === 'card' && 'path' in item.arguments,
  );
  const found = marksNamed(history, view.mark, cursorMs).findLast(({ order }) => call && order > call.order);
  const resolved = found && String(found.data?.resolved);
  const role = resolved?.startsWith(`${root}/`) ? 'server' : 'fault';
  const Fence = fenced ? Shield : ShieldOff;
  return (
    <div role="group" aria-label={view.title} className="@container h-full">
      <div className="mx-auto flex h-full max-w-xl flex-col justify-center gap-2 p-3 text-xs @lg:gap-4 @lg:text-note">
        <div className="flex flex-col items-center gap-0.5 text-center [overflow-wrap:anywhere] @lg:gap-1">
          <p>
            {call ? 'The app asks for ' : view.empty}
            <span data-role="client" className="font-mono font-semibold">
              {call && shorten(String(call.arguments.path), 40)}
            </span>
          </p>
          <ArrowDown aria-hidden className="size-4 text-quiet" />
          <p>
            That path leads to{' '}
            <span data-role={resolved ? role : 'quiet'} className="font-mono font-semibold">
              {shorten(resolved ?? '…', 40)}
            </span>
          </p>
        </div>
        <div className="grid grid-cols-2 gap-2 @lg:gap-4">
          {[...new Set(paths.map(folderOf))].map((folder) => (
            <div
              key={folder}
              className={`flex flex-col rounded-xl border-2 p-1.5 @lg:p-2.5 ${folder === root ? `border-server ${fenced ? '' : 'border-dashed'}` : 'bg-well'}`}
            >
              <p className="flex items-center gap-1.5 px-1 pb-1 font-mono font-semibold">
                <FolderOpen aria-hidden className="size-4 shrink-0 @lg:size-5" /> {folder}
              </p>
              {paths
                .filter((path) => folderOf(path) === folder)
                .map((path) => (
                  <p
                    key={path}
                    data-role={path === resolved ? role : 'quiet'}
                    className={`flex items-center gap-1.5 rounded-md p-1 font-mono motion-safe:transition-colors ${path === resolved ? 'bg-current/12 font-semibold' : ''}`}
                  >
                    <FileText aria-hidden className="size-4 shrink-0" /> {path.slice(folder.length + 1)}
                  </p>
                ))}
              {folder === root && (
                <p
                  data-role={fenced ? 'server' : 'fault'}
                  className="mt-auto flex items-center gap-1.5 px-1 pt-1.5 text-xs font-semibold"
                >
                  <Fence aria-hidden className="size-4 shrink-0" /> Path check is {fenced ? 'on' : 'off'}
                </p>
              )}
            </div>
          ))}
        </div>
        <div className="h-14">
          {call?.text && (
            <Arriving
              key={call.order}
              data-role={role}
              className="rounded-lg bg-current/10 px-3 py-1.5 text-center"
            >
              <p className="line-clamp-2">
                <span className="font-semibold">
                  {call.state === 'done' ? 'The app gets: ' : 'Refused: '}
                </span>
                <span className="text-ink">{shorten(call.text, 120)}</span>
              </p>
            </Arriving>
          )}
        </div>
      </div>
    </div>
  );
}
