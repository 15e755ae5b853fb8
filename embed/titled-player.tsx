import type { ComponentProps, ReactNode } from 'react';
import { Player } from '@/components/player/player';

interface TitledPlayerProps extends Pick<ComponentProps<typeof Player>, 'session' | 'pageUrl' | 'controls'> {
  lessonUrl?: string;
}

/** The player away from its lesson, where it has to say what it is. */
export function TitledPlayer({ lessonUrl, ...props }: TitledPlayerProps): ReactNode {
  const { face, title } = props.session.getState().poster;
  return (
    <>
      <div className="flex items-baseline justify-between gap-4 px-1 pb-2 text-[13px]/5">
        <h1 className="min-w-0 text-quiet">
          <b className="mr-1.5 font-semibold text-ink">{face.title}</b> {title}
        </h1>
        <a
          href={lessonUrl}
          target="_blank"
          title={lessonUrl && 'Read the lesson'}
          className="text-quiet [[href]]:underline"
        >
          Wirewalk
        </a>
      </div>
      <Player {...props} footnote={face.id !== ''} />
    </>
  );
}
