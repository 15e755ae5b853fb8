import { client } from './connect.js';

// The app shows what this returns for /help.
export async function help() {
  const { tools } = await client.listTools();
  return tools.map((tool) => tool.name).join('\n');
}

// The app calls this for any other command. It shows
// what you return, or the error that you throw.
export async function run(name, args) {
  const result = await client.callTool({
    name,
    arguments: args,
  });
  const text = result.content
    .map((block) => block.text)
    .join('\n');
  if (result.isError) throw new Error(text);
  return text;
}
