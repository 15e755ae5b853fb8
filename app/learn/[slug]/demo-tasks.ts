export interface DemoTask {
  demo: string;
  title: string;
  task: string;
}

/** By lesson. These lessons are about a choice or a setting, so there is no message to write in a challenge. */
export const DEMO_TASKS: Record<string, DemoTask> = {
  overview: {
    demo: 'evolution',
    title: 'Find out who misses a change',
    task: 'Cut the connection, then change the file while the client is offline. Try this with polling, SSE, JSON-RPC and MCP. Which clients find out about the change once they are back?',
  },
  'local-or-remote': {
    demo: 'local-vs-remote',
    title: 'Change who wins the race',
    task: 'Race the first call, and see which server answers sooner. Then change the local server’s start-up time or the network’s latency until the other server wins. Race once more without closing anything. Which server wins the second call, and why?',
  },
  proxy: {
    demo: 'mcp-proxy',
    title: 'Make a tool disappear',
    task: 'Set “Tool names” to “Unchanged”, and press “Search GitHub”. Which server answers? Now try to reach GitHub’s lost tool. Use “Call by name” to call `github.search`, or turn on “Slack refuses” and search again. Does either trick work?',
  },
  security: {
    demo: 'guards',
    title: 'Find the defence that matters',
    task: 'Turn every defence off, and ask the sample server for `../private/plans.txt`. Now turn the defences on one at a time. Which one keeps the file private, and what does the audit log say about it?',
  },
};
