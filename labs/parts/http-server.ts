import type { Http } from '@/lib/protocol/http';
import { CodeError, print } from '../runtime/problem';
import type { Stage } from '../runtime/stage';
import type { LabRequest } from '../runtime/web/request';
import { LabResponse } from '../runtime/web/response';
import { serve } from '../runtime/web/serve';

interface ServerFile {
  default?: { fetch?: (request: LabRequest) => unknown };
}

/** Loads a file that has `export default { fetch(request) }`, as a host for `network.connect`. */
export async function httpServer(stage: Stage, file: string): Promise<Http> {
  const server = (await stage.load<ServerFile>(file)).default;
  if (typeof server?.fetch !== 'function')
    throw new CodeError(
      `This file must export its server, like this: \`export default { fetch(request) { … } }\`.`,
      {
        file,
      },
    );
  return serve(async (request) => {
    const response = await server.fetch?.(request);
    if (response instanceof LabResponse) return response;
    throw new CodeError(`Your \`fetch\` must return a \`Response\`, but it returned ${print(response)}.`, {
      file,
    });
  }, stage.fail);
}
