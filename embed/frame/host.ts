import { isPageKey, isUsedByControl } from '@/components/ui/keys';
import type { ToFrame, ToHost } from '../messages';
import { params } from './options';

/** Whether the frame belongs to a `<wirewalk-demo>`, and is not a plain one. */
export const inElement = params.has('element') && parent !== window;

export function tellHost(message: ToHost): void {
  if (inElement) parent.postMessage(message, '*');
}

export function listenToHost(receive: (message: ToFrame) => void): void {
  if (!inElement) return;
  addEventListener('message', ({ source, data }: MessageEvent<ToFrame | undefined>) => {
    if (source === parent && data?.wirewalk) receive(data);
  });
  tellHost({ wirewalk: 'ready' });
}

export function reportSize(): void {
  // A trace's height is not known until it or its still has been drawn, and the page should move only once.
  if (document.querySelector('#notice:empty + .waiting')) return;
  const height = Math.ceil(document.body.getBoundingClientRect().height);
  // A frame that is not displayed has no width, and its height means nothing.
  if (innerWidth > 0) tellHost({ wirewalk: 'size', height, title: document.title });
}

/** A frame that has the focus gets every key, so it hands back those that it has no use for. */
export function passKeyOn(event: KeyboardEvent): void {
  if (parent === window || isUsedByControl(event)) return;
  const { type, key, code, keyCode, shiftKey, ctrlKey, altKey, metaKey, repeat } = event;
  // These would also move a slider or a menu.
  if (isPageKey(event) && (event.target as Element).matches('select, [type=range]')) event.preventDefault();
  tellHost({
    wirewalk: 'key',
    type,
    init: { key, code, keyCode, shiftKey, ctrlKey, altKey, metaKey, repeat },
  });
  if (inElement || type !== 'keydown' || ctrlKey || altKey || metaKey) return;
  // With no element to pass it on: reveal.js takes a key as a message, and any other deck gets the focus back.
  parent.postMessage(JSON.stringify({ method: 'triggerKey', args: [keyCode] }), '*');
  if (isPageKey(event)) parent.focus();
}
