import type { Glossary } from './glossary';

/** What an MCP App and its host say to each other, apart from the methods that they borrow from MCP. */
export const APP_METHODS: Glossary = {
  'ui/initialize': [
    'is the app’s first request. The host replies with what it can do for the app.',
    'mcpApps',
  ],
  'ui/notifications/initialized': ['tells the host that the app is ready for messages.', 'mcpApps'],
  'ui/notifications/tool-input': ['gives the app the arguments of the tool call that opened it.', 'mcpApps'],
  'ui/notifications/tool-result': ['gives the app the result of the tool call that opened it.', 'mcpApps'],
  'ui/notifications/tool-cancelled': ['tells the app that its tool call was cancelled.', 'mcpApps'],
  'ui/notifications/size-changed': ['tells the host how much room the app’s content needs.', 'mcpApps'],
  'ui/notifications/host-context-changed': [
    'tells the app that something around it has changed, such as the theme.',
    'mcpApps',
  ],
  'ui/update-model-context': [
    'gives the host something to show the model on its next turn. It replaces the app’s last update.',
    'mcpApps',
  ],
  'ui/message': ['asks the host to add a message to the chat, for the model to answer.', 'mcpApps'],
  'ui/open-link': ['asks the host to open a URL in the user’s browser.', 'mcpApps'],
  'ui/request-display-mode': ['asks the host to show the app inline, full screen or floating.', 'mcpApps'],
  'ui/resource-teardown': ['warns the app that the host is about to remove it.', 'mcpApps'],
};

/** The keys of a tool's `_meta.ui`. */
export const APP_TOOL_KEYS: Glossary = {
  resourceUri: ['names the resource whose HTML shows this tool’s results.', 'mcpApps'],
  visibility: ['says who may call this tool: the model, the server’s apps, or both.', 'mcpApps'],
};

/** The keys of `ui/initialize` and its result. */
export const APP_KEYS: Glossary = {
  protocolVersion: ['is the version of MCP Apps, which has its own dates.', 'mcpApps'],
  appInfo: ['gives the app’s name and version.', 'mcpApps'],
  appCapabilities: ['lists the optional features that the app supports.', 'mcpApps'],
  hostInfo: ['gives the host’s name and version.', 'mcpApps'],
  hostCapabilities: ['lists what the host will do for the app, such as calling tools.', 'mcpApps'],
  hostContext: ['can describe the app’s surroundings, such as the theme and the language.', 'mcpApps'],
};
