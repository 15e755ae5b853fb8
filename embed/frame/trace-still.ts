// A trace file is untrusted, so its still keeps only tags and attributes that can't run script or fetch anything.
import type { Fetched } from '../messages';
import { checksumOf, type Prerendered } from '../prerendered';

const TAGS =
  /^(a|b|button|circle|code|div|ellipse|h1|input|label|line|mark|p|path|polyline|rect|section|span|svg)$/;
const WORDS = /^(aria-.*|checked|class|data-(?!style).*|name|rel|role|tabindex|title|type|value)$/;
const DRAWING =
  /^([cr]?[xy]\d?|d|data-style|fill|height|opacity|overflow|points|r|stroke.*|transform|viewBox|width)$/;
/** CSS needs one of these to name a file. */
const FETCHES = /url|['"\\]/i;

/** A template's content runs and loads nothing. The nodes are never written out again, so they can't change meaning. */
function toSafeNodes(html: string): DocumentFragment {
  const { content } = Object.assign(document.createElement('template'), { innerHTML: html });
  for (const element of content.querySelectorAll('*')) {
    // A form's own `remove` can be hidden by an input of that name.
    if (!TAGS.test(element.localName)) Element.prototype.remove.call(element);
    else
      for (const { name, value } of [...element.attributes])
        if (!WORDS.test(name) && (!DRAWING.test(name) || FETCHES.test(value))) element.removeAttribute(name);
  }
  // Links have lost their `href`, so Tab would skip them. Focusing one starts the player, which has the real link.
  for (const link of content.querySelectorAll('a[rel]')) Object.assign(link, { tabIndex: 0, role: 'link' });
  return content;
}

/** A trace's still, unless it has none that is up to date. If the file is bad, the player says what is wrong. */
export async function stillIn(fetched: Fetched): Promise<{ title: string; nodes: Node } | undefined> {
  if ('problem' in fetched) return undefined;
  const file: { prerendered?: Prerendered } | undefined = await new Response(fetched.bytes)
    .json()
    .catch(() => undefined);
  if (!file?.prerendered || file.prerendered.checksum !== checksumOf(file)) return undefined;
  const nodes = toSafeNodes(file.prerendered.html);
  // With no Next to press, nothing could start the player.
  return nodes.querySelector('[data-next]') ? { title: file.prerendered.title, nodes } : undefined;
}
