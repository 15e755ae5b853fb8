import type { CallToolResult, ContentBlock, Tool } from '@modelcontextprotocol/server';
import { isObject, type JsonObject } from '../../jsonrpc/message';
import type { Features } from '../revisions';

// Features are written for the newest revision. These take out what an older one does not have.

/** A definition as it is listed. Its functions fall away when it is written as JSON. */
export function shapeListing(definition: object, { structuredOutput }: Features): JsonObject {
  return structuredOutput === 'none' ? { ...definition, title: undefined } : { ...definition };
}

export function shapeTool(tool: Tool, features: Features): JsonObject {
  const { structuredOutput, richContent } = features;
  const described =
    structuredOutput === 'any' || (structuredOutput === 'object' && tool.outputSchema?.type === 'object');
  return {
    ...shapeListing(tool, features),
    outputSchema: described ? tool.outputSchema : undefined,
    annotations: richContent ? tool.annotations : undefined,
  };
}

export function shapeBlock(block: ContentBlock, { richContent, structuredOutput }: Features): ContentBlock {
  if (block.type === 'audio' && !richContent)
    return { type: 'text', text: `(${block.mimeType}, which this revision cannot carry)` };
  return block.type === 'resource_link' && structuredOutput === 'none'
    ? { type: 'text', text: block.uri }
    : block;
}

export function shapeToolResult(result: CallToolResult, features: Features): CallToolResult {
  if (features.structuredOutput === 'any') return result;
  const fits = features.structuredOutput === 'object' && isObject(result.structuredContent);
  return {
    ...result,
    content: result.content.map((block) => shapeBlock(block, features)),
    structuredContent: fits ? result.structuredContent : undefined,
  };
}
