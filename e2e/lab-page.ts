import type { FrameLocator, Locator, Page } from '@playwright/test';
import { expect, playerOn, visit } from './fixtures';

/** A workbench in a page or a frame. */
export class LabOnPage {
  constructor(readonly root: Page | Locator | FrameLocator) {}

  button = (name: string) => this.root.getByRole('button', { name, exact: true });
  get code() {
    return this.root.getByRole('textbox', { name: 'Code', exact: true });
  }
  get status() {
    return this.root.getByRole('status');
  }
  get alert() {
    return this.root.locator('[data-part=code]').getByRole('alert');
  }
  get goals() {
    return this.root.getByRole('list', { name: 'Goals' });
  }
  get console() {
    return this.root.getByRole('group', { name: 'Console' });
  }
  get markedLine() {
    return this.code.locator('[data-marked]');
  }
  get player() {
    return playerOn(this.root);
  }

  /** Waits until CodeMirror has taken the place of the text area. */
  async editorReady() {
    await expect(this.code).toHaveAttribute('contenteditable');
  }

  /** The text of the open file, which must be short enough for the editor to draw all of it. */
  async text() {
    return (await this.code.locator('.cm-line').allTextContents()).join('\n');
  }

  async run(code: string) {
    await this.code.fill(code);
    await this.button('Run').click();
  }

  async shareLink() {
    await this.button('Share').click();
    const box = this.root.getByRole('textbox', { name: 'Share link' });
    await expect(box).toHaveValue(/#code=/);
    const link = await box.inputValue();
    await this.button('Close').click();
    return link;
  }
}

export class PlaygroundOnPage extends LabOnPage {
  get tools() {
    return this.root.getByRole('group', { name: 'Tools' });
  }
  get reply() {
    return this.root.getByRole('log', { name: 'Reply' });
  }

  /** Opens a tool's form, and sends it as it is. */
  async call(tool: string) {
    const form = this.tools.locator(`details:has(summary :text-is("${tool}"))`);
    if ((await form.getAttribute('open')) === null) await form.locator('summary').click();
    await form.getByRole('button', { name: 'Call' }).click();
  }
}

/** A server file in which `body` registers things on `server`. */
export const mcpServer = (
  body: string,
) => `import { McpServer, inputRequired } from '@modelcontextprotocol/server';
import { z } from 'zod';
const say = (text) => ({ content: [{ type: 'text', text }] });
export default () => {
  const server = new McpServer({ name: 'test', version: '1.0.0' });
  ${body}
  return server;
};`;

export async function openLab(page: Page, id: string) {
  await visit(page, `/lab/${id}/`);
  const lab = new LabOnPage(page);
  await lab.editorReady();
  return lab;
}
