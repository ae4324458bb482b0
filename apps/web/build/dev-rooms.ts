import { join } from 'node:path';
import type { Plugin } from 'vite';

type OptionsModule = typeof import('../../server/src/options.ts');
type ServeModule = typeof import('../../server/src/serve.ts');

/** In development, runs the room server from source, and passes `api/` on to it. */
export function devRooms(): Plugin {
  return {
    name: 'parlour:dev-rooms',
    async configureServer(vite) {
      const { root, base, cacheDir, server } = vite.config;
      const load = (file: string): Promise<unknown> =>
        vite.ssrLoadModule(join(root, '../server/src', file));
      const { readOptions } = (await load('options.ts')) as OptionsModule;
      const { serve } = (await load('serve.ts')) as ServeModule;

      const options = readOptions(['--port', '0', '--data', join(cacheDir, 'rooms')], root);
      if ('problem' in options) throw new Error(options.problem);
      const rooms = await serve(options);
      vite.httpServer?.once('close', () => void rooms.close());

      const target = `http://127.0.0.1:${rooms.listening.port}`;
      const rewrite = (path: string): string => path.slice(base.length - 1);
      server.proxy = { [`${base}api/`]: { target, rewrite, ws: true } };
    },
  };
}
