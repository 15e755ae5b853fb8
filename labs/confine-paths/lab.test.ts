import { testLab } from '@/test/labs';
import lab from '.';

const CHECK = '!file.startsWith(`${ROOT}/`)';

testLab('confine-paths', lab, {
  start: /Your tool opened `\/srv\/private\/keys.txt`[^]*answered `The door code is 4417.`/,
  others: {
    'comparing folder names, and returning isError': [
      [CHECK, "file.split('/').slice(0, 3).join('/') !== ROOT"],
      [/throw new Error.*/, "return { isError: true, content: [{ type: 'text', text: 'No.' }] };"],
    ],
    'joining before it resolves': [['resolve(ROOT, path)', 'resolve(`${ROOT}/${path}`)']],
  },
  hardCoded: {
    code: [[CHECK, "path.includes('private')"]],
    why: 'Your tool opened `/srv/shared-old/plans.txt`',
  },
  mistakes: {
    'no slash after the folder': {
      code: [[CHECK, '!file.startsWith(ROOT)']],
      why: 'opened `/srv/shared-old',
    },
    'searching for dots': { code: [[CHECK, "path.includes('..')"]], why: 'That’s inside the folder' },
    'checking before it resolves': {
      code: [['resolve(ROOT, path)', '`${ROOT}/${path}`']],
      why: 'opened `/srv/private/keys.txt`',
    },
    'a refusal that looks like success': {
      code: [[/throw new Error.*/, "return { content: [{ type: 'text', text: 'No.' }] };"]],
      why: 'answered `No.` as if it had worked',
    },
    'reading the caller’s path': {
      code: [['readFile(file)', 'readFile(path)']],
      why: 'There is no such file',
    },
    'another name for the tool': { code: [["'read_file'", "'read'"]], why: 'couldn’t call `read_file`' },
  },
});
