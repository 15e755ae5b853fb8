/**
 * Calls `preload` once the reader seems about to act in `target`. Scrolling with a wheel or with keys is no such sign.
 * The result stops the watching.
 */
export function preloadOnIntent(target: HTMLElement, preload: () => void): () => void {
  const watching = new AbortController();
  const options = { signal: watching.signal, passive: true };

  // Not `pointerenter`, which also fires when the page scrolls under a mouse that is at rest.
  for (const type of ['pointermove', 'pointerdown', 'focusin'])
    target.addEventListener(type, preload, { ...options, once: true });

  // A finger or a keyboard cannot hover. Once the reader has used one, it is enough that the target is on the screen.
  const onScreen = new IntersectionObserver(
    (changes) => changes.some(({ isIntersecting }) => isIntersecting) && preload(),
  );
  const watch = (): void => onScreen.observe(target);
  addEventListener('pointerdown', ({ pointerType }) => pointerType !== 'mouse' && watch(), options);
  addEventListener('keydown', ({ key }) => key === 'Tab' && watch(), options);

  return () => {
    watching.abort();
    onScreen.disconnect();
  };
}
