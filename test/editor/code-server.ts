import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { delimiter, dirname, join } from 'node:path';
import which from 'which';
import { descendantsOf } from '../../bench/editor/processes.ts';
import { hasBrowser, launchBrowser } from '../browser.ts';

const CODE_SERVER = which.sync('code-server', { nothrow: true });

export const hasCodeServer = hasBrowser && !!CODE_SERVER;

function addressOf(server) {
  let log = '';
  return new Promise((resolve, reject) => {
    server.stdout.on('data', (chunk) => {
      const address = /listening on http:\/\/(127\.0\.0\.1:\d+)/.exec((log += chunk));
      if (address) resolve(address[1]);
    });
    server.on('exit', () => reject(new Error(`code-server did not start:\n${log}`)));
  });
}

/** VS Code's own workbench and extension host, with the extension installed, and a browser to show it in. */
export async function startCodeServer(folder, profile, vsix) {
  // It needs the Node that was installed beside it.
  const PATH = dirname(CODE_SERVER) + delimiter + process.env.PATH;
  const env = { ...process.env, PATH, EXTENSIONS_GALLERY: '{}', ROPGEN_BACKENDS: undefined };
  const args = [
    '--config',
    join(folder, 'config.yaml'),
    ...profile.args,
    '--disable-telemetry',
    '--disable-update-check',
  ];
  execFileSync('code-server', [...args, '--install-extension', vsix], { env, stdio: 'pipe' });

  const serving = ['--bind-addr', '127.0.0.1:0', '--auth', 'none', '--disable-proxy', '--disable-workspace-trust'];
  const server = spawn('code-server', [...args, ...serving, '--disable-getting-started-override'], {
    env,
    detached: true,
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const address = await addressOf(server);
  const browser = await launchBrowser();

  return {
    newPage: (options) => browser.newPage({ viewport: { width: 1280, height: 760 }, ...options }),
    /** `opened` is a `folder`, a `workspace` file or neither. `paths` are the workbench's start-up options, such as `openFile`. */
    urlOf(opened, paths) {
      const payload = Object.entries(paths).map(([name, path]) => [name, `vscode-remote://${address}${path}`]);
      return `http://${address}/?${new URLSearchParams({ ...opened, payload: JSON.stringify(payload) })}`;
    },
    processes: () => descendantsOf(server.pid),
    async stop() {
      await browser.close();
      process.kill(-server.pid, 'SIGKILL');
      await once(server, 'exit');
    },
  };
}
