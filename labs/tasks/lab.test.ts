import { testLab } from '@/test/labs';
import lab from '.';

const WORK = /makeReport\(\)\s+\.then[^;]+;/;
const FALLBACK = /if \(!declaresTasksExtension[^}]+}/;
const FAIL = '(error) => job.fail({ code: -32603, message: error.message })';

testLab('tasks', lab, {
  start: 'The app gave up after 5 seconds with no answer.',
  others: {
    'a status message, and isError for a report that throws': [
      [
        WORK,
        `job.status('Building').then(makeReport)
          .catch(({ message: text }) => ({ content: [{ type: 'text', text }], isError: true }))
          .then(job.complete);`,
      ],
    ],
  },
  hardCoded: {
    code: [[WORK, "job.complete({ content: [{ type: 'text', text: 'The report covers #7, #8, #9.' }] });"]],
    why: 'the report should cover ticket',
  },
  mistakes: {
    'waiting for the report': {
      code: [[WORK, `await makeReport().then(job.complete, ${FAIL});`]],
      why: 'without waiting',
    },
    'never completing': { code: [[WORK, `makeReport().catch(${FAIL});`]], why: 'Call `job.complete`' },
    'swallowing the error': {
      code: [[WORK, 'makeReport().then(job.complete, () => {});']],
      why: 'call `job.fail`',
    },
    'failing with no code': {
      code: [[WORK, 'makeReport().then(job.complete, job.fail);']],
      why: 'needs a `code`',
    },
    'no fallback': { code: [[FALLBACK, '']], why: 'Check `declaresTasksExtension(ctx)`' },
    'a store for each request': {
      code: [['{ extensions: [tasks] }', '{ extensions: [new TasksExtension(new InMemoryTaskStore())] }']],
      why: 'outside `createServer`',
    },
  },
});
