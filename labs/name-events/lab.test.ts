import { testLab } from '@/test/labs';
import lab from '.';

const DATA = "text.replaceAll('\\n', '\\ndata: ')";

testLab('name-events', lab, {
  start: /arrived with the name `message`[^]*says `Looks good.↵Ship it!`, but the page got `Looks good.`$/,
  others: {
    'a write for each line, with the name last': [
      [
        /const data[^]*?`\);/,
        "for (const line of text.split('\\n')) out.enqueue(`data:${line}\\n`); out.enqueue(`event:${type}\\n\\n`);",
      ],
    ],
    'a regular expression and CRLF': [[DATA, "text.replace(/\\n/g, '\\r\\ndata: ')"]],
  },
  hardCoded: {
    code: [['${type}', "${text.includes('Build') ? 'build' : 'comment'}"]],
    why: 'has the type `deploy`, but it arrived with the name `comment`',
  },
  mistakes: {
    'only the first line break': {
      code: [['replaceAll', 'replace']],
      why: 'the page got `Disk is full:↵/var`',
    },
    'a blank line after the name': {
      code: [['${type}\\n', '${type}\\n\\n']],
      why: 'with no blank line between',
    },
    'the name inside JSON': {
      code: [
        ['event: ${type}\\n', ''],
        [DATA, 'JSON.stringify({ event: type, text })'],
      ],
      why: 'arrived with the name `message`',
    },
    'an event for each line': {
      code: [["'\\ndata: '", "'\\n\\ndata: '"]],
      why: 'the page got `Looks good.`',
    },
  },
});
