import { testLab } from '@/test/labs';
import lab from '.';

const [CONFIRMED, FORM] = [/const confirmed =[^;]+;/, 'z.object({ confirm: z.boolean() })'];

testLab('ask-the-user', lab, {
  start: 'Your tool said `Deleted #7.` without asking the user.',
  others: {
    'a form with no fields, and an error for no': [
      [FORM, "{ type: 'object', properties: {} }"],
      [CONFIRMED, "if (answer.action !== 'accept') throw new Error('Not deleted.'); const confirmed = true;"],
    ],
    'a choice, read with the SDK’s helper': [
      ['inputRequired,', 'inputRequired, acceptedContent,'],
      [FORM, "z.object({ what: z.enum(['keep', 'delete']) })"],
      [CONFIRMED, "const confirmed = acceptedContent(ctx.mcpReq.inputResponses, 'sure')?.what === 'delete';"],
    ],
  },
  hardCoded: {
    code: [[CONFIRMED, 'const confirmed = false;']],
    why: 'said yes, but the ticket is still there',
  },
  mistakes: {
    'any answer is a yes': { code: [[CONFIRMED, 'const confirmed = true;']], why: 'Ticket 7 is gone' },
    'ignoring the box': {
      code: [[CONFIRMED, "const confirmed = answer.action === 'accept';"]],
      why: 'without ticking the box. Ticket 57 is gone',
    },
    'expecting content after a decline': {
      code: [[CONFIRMED, 'const confirmed = answer.content.confirm;']],
      why: 'Tell the model that you kept the ticket.',
    },
    'asking until the answer is yes': {
      code: [['if (!answer)', 'if (!answer?.content?.confirm)']],
      why: 'your tool asked again',
    },
    'no title': { code: [['${ticket.title}" for', 'it" for']], why: 'Put the title, “Login page is slow”' },
    'returning the form alone': {
      code: [['inputRequired({ inputRequests: { sure } })', 'sure']],
      why: 'The result has no question.',
    },
    'no schema': { code: [[/requestedSchema.*/, '']], why: /requestedSchema/ },
  },
});
