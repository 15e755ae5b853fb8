import type { ToolDefinition } from '@/lib/protocol/mcp/server/definitions';
import { CAPABILITY_FOR, type InputRequest } from '@/lib/protocol/mcp/vocabulary';
import { form, needs, ROOTS, sampling, says, STRING, tool } from '../parts';

// The suite prescribes these tools' names, their keys and their forms' fields.

const NAME = form('Who is there?', needs({ name: STRING }));
const CONFIRM = form('Go on?', needs({ ok: { type: 'boolean' } }));
const ONE_OF_EACH = { user_name: NAME, greeting: sampling('Say hello.'), client_roots: ROOTS };

const numbered = (stem: string): string[] => [1, 2, 3].map((number) => `${stem}${number}`);
const titled = numbered('value').map((value) => ({ const: value, title: value.toUpperCase() }));
const untitled = { ...STRING, enum: numbered('option') };

const DEFAULTS = form('Change what is wrong.', {
  type: 'object',
  properties: {
    name: { ...STRING, default: 'John Doe' },
    age: { type: 'integer', default: 30 },
    score: { type: 'number', default: 95.5 },
    status: { ...STRING, enum: ['active', 'inactive', 'pending'], default: 'active' },
    verified: { type: 'boolean', default: true },
  },
});
const CHOICES = form('Choose.', {
  type: 'object',
  properties: {
    untitledSingle: untitled,
    titledSingle: { ...STRING, oneOf: titled },
    legacyEnum: { ...STRING, enum: numbered('opt'), enumNames: numbered('Choice ') },
    untitledMulti: { type: 'array', items: untitled },
    titledMulti: { type: 'array', items: { anyOf: titled } },
  },
});

/** A tool that asks each round in turn, and shows the last answers. */
function asks(name: string, ...rounds: Record<string, InputRequest>[]): ToolDefinition {
  return tool(name, async (_args, context) => {
    let answers = {};
    for (const round of rounds) answers = await context.ask(round);
    return says(answers);
  });
}

export const ASKING_TOOLS: ToolDefinition[] = [
  tool(
    'test_sampling',
    async ({ prompt }, context) => says(await context.ask({ reply: sampling(prompt as string) })),
    needs({ prompt: STRING }),
  ),
  tool(
    'test_elicitation',
    async ({ message }, context) =>
      says(await context.ask({ user: form(message as string, needs({ username: STRING, email: STRING })) })),
    needs({ message: STRING }),
  ),
  asks('test_elicitation_sep1034_defaults', { user: DEFAULTS }),
  asks('test_elicitation_sep1330_enums', { user: CHOICES }),
  asks('test_missing_capability', { reply: sampling('Anything.') }),
  asks('test_streaming_elicitation', { confirm: CONFIRM }),
  asks('test_input_required_result_elicitation', { user_name: NAME }),
  asks('test_input_required_result_sampling', { capital_question: sampling('Name a capital.') }),
  asks('test_input_required_result_list_roots', { client_roots: ROOTS }),
  asks('test_input_required_result_multiple_inputs', ONE_OF_EACH),
  asks(
    'test_input_required_result_multi_round',
    { step1: NAME },
    { step2: form('Which colour?', needs({ color: STRING })) },
  ),
  asks('test_input_required_result_tampered_state', { confirm: CONFIRM }),
  tool('test_input_required_result_request_state', async (_args, context) => {
    await context.ask({ confirm: CONFIRM });
    // The engine has refused any state that is not its own by now.
    return says('state-ok');
  }),
  tool('test_input_required_result_capabilities', async (_args, context) => {
    const possible = Object.entries(ONE_OF_EACH).filter(([, { method }]) =>
      context.can(CAPABILITY_FOR[method]),
    );
    return says(await context.ask(Object.fromEntries(possible)));
  }),
];
