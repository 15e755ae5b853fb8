export interface DemoTask {
  demo: string;
  /** The story to open, if it isn't the demo's first. */
  story?: string;
  title: string;
  task: string;
}

/** By lesson. These lessons are about a choice or a setting, so there is no message to write in a challenge. */
export const DEMO_TASKS: Record<string, DemoTask> = {
  apps: {
    demo: 'mcp-apps',
    story: 'click',
    title: 'Find out where the tickets live',
    task: 'Close two tickets in the app, and then press “Show my tickets”. The host closes the app and opens a new one. Are your tickets still closed? Find the message that tells the new app. Then set “Host” to “Text only”. What happens to your two clicks, and why?',
  },
  overview: {
    demo: 'evolution',
    story: 'recovery',
    title: 'Find out who misses a change',
    task: 'In this demo, the connection drops and the file changes while the client is offline. Pick each of the four clients under “Done by”, and see whether the app gets its notification. Two of them do. Find the part of their requests that tells the server what they missed.',
  },
  'local-or-remote': {
    demo: 'local-vs-remote',
    title: 'Change who wins the race',
    task: 'The remote server wins the cold call. Leave “Start-up time” alone, and find the smallest “Network delay” at which the local server wins. Then press “Race” to make a warm call. Can any delay make the remote server win that one? Why?',
  },
  proxy: {
    demo: 'mcp-proxy',
    title: 'Make a tool disappear',
    task: 'Set “Tool names” to “Unchanged”, and press “Search GitHub”. Which server answers? Now try to reach GitHub’s lost tool. Use “Call by name” to call `github.search`, or turn on “Slack refuses” and search again. Does either trick work?',
  },
  tasks: {
    demo: 'mcp-tasks',
    story: 'cut',
    title: 'Make the plain call win',
    task: 'A task has a cost too. Change “Poll interval” until the task’s result comes as late as you can make it. Why does a longer interval sometimes give an earlier result? Then press “Run them in both apps” with the network up. Which app gets its result first, and why?',
  },
  security: {
    demo: 'guards',
    title: 'Find the defence that matters',
    task: 'Turn “Path check” off and “Pattern detector” on. Press “Read”, and the audit log shows that the detector refuses `../private/plans.txt`. Now change the path until the sample server sends you that file. Which defence stops your new path?',
  },
};
