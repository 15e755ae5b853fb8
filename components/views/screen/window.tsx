import type { ReactNode } from 'react';
import { Scroller } from '../scroller';

/** What a "What you see" view gets from the player, so that the reader can act inside it. */
export interface ScreenControls {
  /** The question that is open, if there is one. The view must show it. */
  dialog: ReactNode;
  /** Absent if the run can only be watched. */
  act?(action: string, value?: string): void;
}

interface WindowProps {
  title: string;
  /** What its title bar shows, such as an icon and the title, or an address. */
  bar: ReactNode;
  footer?: ReactNode;
  children: ReactNode;
}

/** The window of an application. Its content scrolls, and rests on its end. */
export function Window({ title, bar, footer, children }: WindowProps): ReactNode {
  return (
    <div className="flex h-full min-h-0 flex-col overflow-hidden rounded-xl border bg-panel text-ui shadow-[0_2px_10px_#0000000d] slide-fit:[--text-ui:15px] slide-fit:[--text-xs:14px]">
      <div className="flex h-7 shrink-0 items-center gap-2 border-b px-3 font-semibold @2xl:h-10">{bar}</div>
      {/* Scroll anchoring would hold an old item in place when a dialog closes, and hide the newest. */}
      <Scroller label={title} className="[overflow-anchor:none]">
        <div className="flex shrink-0 grow flex-col gap-2 p-2 @2xl:gap-2.5 @2xl:p-3">{children}</div>
      </Scroller>
      {footer}
    </div>
  );
}
