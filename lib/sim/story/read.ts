import {
  isLiteralElement,
  isNumberElement,
  isPluralElement,
  isPoundElement,
  isSelectElement,
  parse,
  type MessageFormatElement,
} from '@formatjs/icu-messageformat-parser';
import { z } from 'zod';
import { listOf } from '../../trace/select';
import type { DemoCode } from '../define-demo';
import { checkKnob } from '../run';
import { BUILT_IN_NAMES, READ_ROOTS } from './caption';
import type { StepFile, StoryFile } from './file';
import { UNITS } from './message-format';
import { PLAIN_VIEWS } from './resolve';
import { SHARED_STEP, STORY } from './schema';
import type { Path, YamlFile } from './yaml-file';

// Reads a demo's story files, and checks every name in them against the demo's code.

type WrittenStory = z.infer<typeof STORY>;

const NUMBER_STYLES = [...Object.keys(UNITS), 'integer', 'percent'];

function checkName(file: YamlFile, path: Path, what: string, name: string, known: string[]): boolean {
  if (known.includes(name)) return true;
  file.complain(
    path,
    `There is no ${what} "${name}". ${known.length > 0 ? `The choices are: ${known.join(', ')}.` : 'The demo has none.'}`,
  );
  return false;
}

function everyElement(elements: MessageFormatElement[]): MessageFormatElement[] {
  return elements.flatMap((element) =>
    isSelectElement(element) || isPluralElement(element)
      ? [element, ...Object.values(element.options).flatMap(({ value }) => everyElement(value))]
      : element,
  );
}

function checkCaption(file: YamlFile, path: Path, { caption, read = {} }: StepFile, demo: DemoCode): void {
  let elements;
  try {
    elements = everyElement(parse(caption, { ignoreTag: true }));
  } catch (error) {
    return file.complain(
      path,
      `The caption is not a valid ICU message (${(error as Error).message}). To show a brace, put it in straight quotes: '{'.`,
    );
  }
  const known = [...Object.keys({ ...read, ...demo.values, ...demo.knobs }), ...BUILT_IN_NAMES];
  for (const element of elements) {
    if (isLiteralElement(element) || isPoundElement(element)) continue;
    checkName(file, path, 'value', element.value, known);
    if (isNumberElement(element) && typeof element.style === 'string')
      checkName(file, path, 'number style', element.style, NUMBER_STYLES);
    const knob = !read[element.value] && !demo.values[element.value] && demo.knobs[element.value];
    if (isSelectElement(element) && knob && 'options' in knob)
      for (const option of Object.keys(element.options))
        checkName(file, path, `setting of "${element.value}"`, option, [
          ...Object.keys(knob.options),
          'other',
        ]);
  }
}

function checkStep(file: YamlFile, path: Path, step: StepFile, demo: DemoCode): void {
  for (const find of listOf(step.find))
    if ('moment' in find)
      checkName(file, [...path, 'find'], 'moment', find.moment, Object.keys(demo.moments));
  for (const [name, from] of Object.entries(step.read ?? {}))
    checkName(
      file,
      [...path, 'read', name],
      'place to read from called',
      from.split('.')[0] ?? '',
      Object.keys(READ_ROOTS),
    );
  checkCaption(file, [...path, 'caption'], step, demo);
}

function checkSettings(file: YamlFile, story: WrittenStory, demo: DemoCode): void {
  const [actions, knobs] = [Object.keys(demo.actions), Object.keys(demo.knobs)];
  for (const key of ['knobs', 'twin'] as const)
    for (const [id, value] of Object.entries(story[key] ?? {})) {
      const knob = checkName(file, [key, id], 'knob', id, knobs) && demo.knobs[id];
      try {
        if (knob) checkKnob(knob, value);
      } catch (error) {
        file.complain([key, id], (error as Error).message);
      }
    }
  for (const [index, { action, value, example }] of story.script.entries()) {
    const known =
      checkName(file, ['script', index, 'action'], 'action', action, actions) && demo.actions[action];
    if (known && known.toggle)
      checkName(file, ['script', index, 'value'], 'toggle value', String(value), ['on', 'off']);
    if (known && example !== undefined)
      checkName(
        file,
        ['script', index, 'example'],
        'example',
        example,
        Object.keys(known.editor?.examples ?? {}),
      );
  }
  for (const key of ['controls', 'more'] as const)
    for (const [index, control] of (story[key] ?? []).entries())
      checkName(file, [key, index], 'action or knob', control, [...actions, ...knobs, 'revision']);
  for (const [index, view] of (story.views ?? []).entries())
    if (typeof view === 'string')
      checkName(file, ['views', index], 'view', view, [...PLAIN_VIEWS, ...Object.keys(demo.panes)]);
  for (const key of ['revisions', 'revision', 'compare'] as const)
    for (const revision of listOf(story[key] ?? []))
      checkName(file, [key], 'revision', revision, demo.revisions);
  if (story.check)
    checkName(file, ['check', 'answer'], 'value', story.check.answer, Object.keys(demo.values));
}

/** The steps in a demo's `steps.yaml`, which its stories can `use`. */
export function readSharedSteps(file: YamlFile, demo: DemoCode): Record<string, StepFile> {
  const steps: Record<string, StepFile> = {};
  for (const [name, step] of Object.entries(file.read(z.record(z.string(), SHARED_STEP)) ?? {}))
    checkStep(file, [name], (steps[name] = { id: name, ...step } as StepFile), demo);
  return steps;
}

/** Nothing, if the file has the wrong shape. Either way, `file.problems` says what is wrong with it. */
export function readStory(
  file: YamlFile,
  demo: DemoCode,
  shared: Record<string, StepFile>,
): (StoryFile & { order?: number }) | undefined {
  const story = file.read(STORY);
  if (!story) return undefined;
  checkSettings(file, story, demo);
  const steps = story.steps.flatMap((written, index) => {
    const { use, ...own } = { use: undefined, ...written };
    if (
      use !== undefined &&
      !checkName(file, ['steps', index, 'use'], 'shared step', use, Object.keys(shared))
    )
      return [];
    const step = { ...shared[use ?? ''], ...own } as StepFile;
    if (own.caption ?? own.find ?? own.read) checkStep(file, ['steps', index], step, demo);
    return step;
  });
  const ids = steps.map(({ id }) => id);
  // One id may be written once for each kind of revision.
  const keys = steps.map(({ id, only }) => JSON.stringify([id, only]));
  const twice = steps.findIndex(({ id, only }, index) =>
    steps
      .slice(0, index)
      .some((earlier, at) => earlier.id === id && (!only || !earlier.only || keys[at] === keys[index])),
  );
  if (twice >= 0) file.complain(['steps', twice, 'id'], `Two steps have the id "${ids[twice]}".`);
  checkName(file, ['still'], 'step', story.still, ids);
  return { ...story, steps } as StoryFile;
}
